/** The worker's large files. They are gzipped by the builder, since a plain host may not do it. */

import { cache, keepShortcut, readShortcut } from "./cache.js";
import { VERSION_FOLDER } from "./names.js";

/** @import {Report} from "./types.js" */

const RETRY_MS = 3000;

/**
 * Unpacks each file, from the cache or else from the host. A download is repeated until it is whole.
 * @param {Record<string, number>} sizes By name.
 * @param {(report: Report) => void} report
 * @returns {Record<string, Promise<ArrayBuffer>>}
 */
export function download(sizes, report) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let received = 0;

  /** @param {string} name */
  async function obtained(name) {
    const ready = await readShortcut(name);
    if (ready) {
      received += sizes[name];
      return ready;
    }
    const content = await unpacked(name);
    keepShortcut(name, content);
    return content;
  }

  /** @param {string} name */
  async function unpacked(name) {
    const address = new URL(name, VERSION_FOLDER);
    const kept = await (await cache)?.match(address).catch(() => undefined);
    const content = kept && (await unpack(kept).catch(() => null));
    if (content) {
      received += sizes[name];
      return content;
    }
    for (let isFirst = true; ; isFirst = false) {
      let own = 0;
      const counter = new TransformStream({
        transform(chunk, stream) {
          own += chunk.length;
          received += chunk.length;
          report({ kind: "downloading", share: received / total });
          stream.enqueue(chunk);
        },
      });
      try {
        const response = await fetch(address, { cache: isFirst ? "default" : "reload" });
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

  return Object.fromEntries(Object.keys(sizes).map((name) => [name, obtained(name)]));
}

/**
 * Rejects unless gzip's checksum agrees.
 * @param {Response} packed
 */
async function unpack({ body }) {
  if (!body) throw new Error("The file is empty");
  return new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
