/**
 * Starts Python with the game imported. The first start of a version compiles everything and keeps
 * an image of Python's memory, from which the later ones begin.
 */

import { keepShortcut, readShortcut } from "./cache.js";
import { download } from "./downloads.js";
import { VERSION_FOLDER } from "./names.js";

/** @import {Launch, Progress} from "./types.js" */

export const KERNEL_PATH = "/kernel.wasm";

const RUNTIME = new URL("python/", VERSION_FOLDER);
const IMAGE = "memory-image";

/** The browser refused Python's WebAssembly. */
export class WasmError extends Error {}

/**
 * @param {Launch} launch
 * @param {(progress: Progress) => void} report
 * @returns {Promise<any>} Pyodide.
 */
export async function startPython({ packed, touchPoints }, report) {
  // Pyodide avoids code that crashes iOS 18. An iPad calls itself a Mac, and is told from one only
  // by this property, which a worker lacks.
  Object.defineProperty(navigator, "maxTouchPoints", { value: touchPoints, configurable: true });
  const files = download(packed, report);
  Promise.all(Object.values(files)).then(() => report({ kind: "starting" }));
  const stopServing = serveToPyodide(files);
  const [{ loadPyodide }, { default: createPyodideModule }, lock, image] = await Promise.all([
    importFrom(files["python/loader.packed"]),
    importFrom(files["python/bindings.packed"]),
    textOf(files["python/lock.packed"]),
    readShortcut(IMAGE),
  ]);
  const python = await Promise.race([
    refusalOfWasm(),
    loadPyodide({
      indexURL: RUNTIME.href,
      createPyodideModule,
      lockFileContents: JSON.parse(lock),
      env: { PYTHONDONTWRITEBYTECODE: "1" },
      ...(image ? { _loadSnapshot: image } : { _makeSnapshot: true }),
    }),
  ]);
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
 * Imports a downloaded module. A failed import from the host could not be tried again.
 * @param {Promise<ArrayBuffer>} file
 */
async function importFrom(file) {
  const address = URL.createObjectURL(new Blob([await file], { type: "text/javascript" }));
  return import(address).finally(() => URL.revokeObjectURL(address));
}

/**
 * Rejects if the runtime fails to instantiate. Pyodide would only log that, and wait for ever.
 * @returns {Promise<never>}
 */
function refusalOfWasm() {
  const { instantiateStreaming } = WebAssembly;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (source, imports) => {
      WebAssembly.instantiateStreaming = instantiateStreaming;
      const made = instantiateStreaming(source, imports);
      made.catch((error) => reject(new WasmError(String(error))));
      return made;
    };
  });
}

/**
 * Answers Pyodide's own requests for its runtime and library, which it cannot be handed.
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
 * Writes the game into site-packages.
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
