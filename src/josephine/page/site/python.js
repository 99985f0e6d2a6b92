/**
 * Starts Python with the game imported. The first start of a version compiles everything and keeps
 * an image of Python's memory, from which the later ones begin.
 */

import { keepShortcut, readShortcut } from "./cache.js";
import { download } from "./downloads.js";
import { VERSION_FOLDER } from "./names.js";

/** @import {Build, Report} from "./types.js" */

export const KERNEL_PATH = "/kernel.wasm";

const RUNTIME = new URL("python/", VERSION_FOLDER);
const IMAGE = "memory-image";

/**
 * @param {Build} build
 * @param {(report: Report) => void} report
 * @returns {Promise<any>} Pyodide.
 */
export async function startPython(build, report) {
  const files = download(build.packed, report);
  Promise.all(Object.values(files)).then(() => report({ kind: "starting" }));
  const stopServing = serveToPyodide(files);
  const [{ loadPyodide }, { default: createPyodideModule }, image] = await Promise.all([
    import(`${RUNTIME}pyodide.js`),
    import(`${RUNTIME}pyodide.asm.js`),
    readShortcut(IMAGE),
  ]);
  const python = await loadPyodide({
    indexURL: RUNTIME.href,
    createPyodideModule,
    lockFileContents: JSON.parse(await textOf(files["python/lock.packed"])),
    env: { PYTHONDONTWRITEBYTECODE: "1" },
    ...(image ? { _loadSnapshot: image } : { _makeSnapshot: true }),
  });
  stopServing();
  install(python, JSON.parse(await textOf(files["python/game.packed"])));
  python.FS.writeFile(KERNEL_PATH, new Uint8Array(await files["python/kernel.packed"]));
  if (!image) {
    python.runPython("from josephine.hosts.browser.host import preload; preload()");
    // Taken before the saves are opened and the solver is loaded.
    keepShortcut(IMAGE, python.makeMemorySnapshot());
  }
  return python;
}

/**
 * Pyodide fetches its runtime and its library itself, and has no option to be handed them.
 * @param {Record<string, Promise<ArrayBuffer>>} files
 * @returns {() => void} Puts `fetch` back, which lets the files' memory go.
 */
function serveToPyodide(files) {
  const fetchFromHost = fetch;
  const served = new Map([
    [`${RUNTIME}pyodide.asm.wasm`, files["python/runtime.packed"]],
    [`${RUNTIME}python_stdlib.zip`, files["python/library.packed"]],
  ]);
  globalThis.fetch = async (address, options) => {
    const file = served.get(String(address));
    if (!file) return fetchFromHost(address, options);
    return new Response(await file, { headers: { "Content-Type": "application/wasm" } });
  };
  return () => {
    globalThis.fetch = fetchFromHost;
  };
}

/**
 * @param {any} python
 * @param {Record<string, string>} texts By path.
 */
function install(python, texts) {
  const packages = python.runPython("import site; site.getsitepackages()[0]");
  for (const [name, text] of Object.entries(texts)) {
    const path = `${packages}/${name}`;
    python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    python.FS.writeFile(path, new TextEncoder().encode(text));
  }
}

/** @param {Promise<ArrayBuffer>} file */
const textOf = async (file) => new TextDecoder().decode(await file);
