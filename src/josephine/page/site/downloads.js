/** The worker's large files. They are gzipped by the builder, since a plain host may not do it. */

import { cache, keepShortcut, readShortcut } from "./cache.js";
import { VERSION_FOLDER } from "./names.js";

/** @import {Progress} from "./types.js" */

const RETRY_MS = 3000;
// When a phone changes network, a download may neither go on nor fail.
const STALL_MS = 20_000;

/**
 * Unpacks each file, from the cache or else from the host. A download is repeated until it is whole.
 * @param {Record<string, number>} sizes By name.
 * @param {(progress: Progress) => void} report
 * @returns {Record<string, Promise<ArrayBuffer>>}
 */
export function download(sizes, report) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let received = 0;
  // One watch serves all the files, since a host may send them one after another.
  let stall = new AbortController();
  let stallTimer = 0;

  function restartStallTimer() {
    clearTimeout(stallTimer);
    stallTimer = setTimeout(() => {
      stall.abort();
      stall = new AbortController();
    }, STALL_MS);
  }

  /** @param {string} name */
  async function obtain(name) {
    const ready = await readShortcut(name);
    const kept = ready ?? (await unpackKept(name));
    if (kept) received += sizes[name];
    const content = kept ?? (await unpackFromHost(name));
    if (!ready) keepShortcut(name, content);
    return content;
  }

  /** @param {string} name */
  async function unpackFromHost(name) {
    const address = new URL(name, VERSION_FOLDER);
    for (let isFirst = true; ; isFirst = false) {
      let own = 0;
      const counter = new TransformStream({
        transform(chunk, stream) {
          own += chunk.length;
          received += chunk.length;
          restartStallTimer();
          report({ kind: "downloading", share: Math.min(received / total, 1) });
          stream.enqueue(chunk);
        },
      });
      try {
        restartStallTimer();
        const { signal } = stall;
        const response = await fetch(address, { signal, cache: isFirst ? "default" : "reload" });
        if (!response.ok) throw new Error(`${address}: ${response.status}`);
        const packed = await new Response(response.body?.pipeThrough(counter)).blob();
        const whole = await unpack(new Response(packed));
        // The service worker checks it there, and need not download it again.
        await (await cache)?.put(address, new Response(packed)).catch(() => {});
        return whole;
      } catch {
        received -= own;
        report({ kind: "disconnected" });
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  }

  return Object.fromEntries(Object.keys(sizes).map((name) => [name, obtain(name)]));
}

/**
 * Returns the file's content, if the cache has a sound copy.
 * @param {string} name
 */
async function unpackKept(name) {
  const kept = await (await cache)?.match(new URL(name, VERSION_FOLDER)).catch(() => undefined);
  return kept && unpack(kept).catch(() => undefined);
}

/**
 * Rejects unless gzip's checksum agrees.
 * @param {Response} packed
 */
async function unpack({ body }) {
  if (!body) throw new Error("The file is empty");
  return new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
