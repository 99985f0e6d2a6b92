/** A folder in Python's file system, which notes the blocks that are written in it. */

import { BLOCK_BYTES } from "./storage.js";

/** @import {Block} from "./storage.js" */

export class WatchedFolder {
  /** @type {Map<object, Set<number>>} The blocks written, by the file's node. */
  #written = new Map();
  /** @type {Map<string, {node: object, size: number}>} The files as they were last stored. */
  #stored = new Map();
  #fs;

  /**
   * @param {any} fs Emscripten's FS.
   * @param {string} path
   */
  constructor(fs, path) {
    this.#fs = fs;
    this.path = path;
    const folder = fs.mkdir(path);
    const write = fs.write;
    fs.write = (/** @type {any[]} */ ...given) => {
      const [stream, , , , position] = given;
      const start = position ?? stream.position;
      const length = write(...given);
      if (stream.node.parent === folder) this.#note(stream.node, start, length);
      return length;
    };
  }

  get hasChanged() {
    const files = this.#files();
    const differs = (/** @type {(typeof files)[0]} */ { name, node, size }) => {
      const stored = this.#stored.get(name);
      return this.#written.has(node) || stored?.node !== node || stored?.size !== size;
    };
    return files.length !== this.#stored.size || files.some(differs);
  }

  /** @returns {{sizes: Record<string, number>, blocks: Block[]}} */
  changes() {
    const files = this.#files();
    const blocks = files.flatMap(({ name, node, size }) => {
      const count = Math.ceil(size / BLOCK_BYTES);
      const isKnown = this.#stored.get(name)?.node === node;
      const indexes = isKnown ? (this.#written.get(node) ?? []) : Array(count).keys();
      const stream = this.#fs.open(`${this.path}/${name}`, "r");
      const read = (/** @type {number} */ index) => {
        const bytes = new Uint8Array(Math.min(BLOCK_BYTES, size - index * BLOCK_BYTES));
        this.#fs.read(stream, bytes, 0, bytes.length, index * BLOCK_BYTES);
        return { file: name, index, bytes };
      };
      const changed = [...indexes].filter((index) => index < count).map(read);
      this.#fs.close(stream);
      return changed;
    });
    return { sizes: Object.fromEntries(files.map(({ name, size }) => [name, size])), blocks };
  }

  markStored() {
    this.#written.clear();
    this.#stored = new Map(this.#files().map((file) => [file.name, file]));
  }

  /** Notes that the storage is empty, so that every block counts as changed. */
  markLost() {
    this.#stored.clear();
  }

  /**
   * Writes into the files in place, so that SQLite sees the change as another program's.
   * @param {Record<string, number>} sizes
   * @param {Block[]} blocks
   */
  update(sizes, blocks) {
    const fs = this.#fs;
    for (const { name } of this.#files()) if (!(name in sizes)) fs.unlink(`${this.path}/${name}`);
    for (const [name, size] of Object.entries(sizes)) {
      const path = `${this.path}/${name}`;
      fs.close(fs.open(path, "a"));
      fs.truncate(path, size);
      const stream = fs.open(path, "r+");
      for (const { file, index, bytes } of blocks) {
        const start = index * BLOCK_BYTES;
        if (file === name) fs.write(stream, bytes, 0, Math.min(bytes.length, size - start), start);
      }
      fs.close(stream);
    }
    this.markStored();
  }

  /** @returns {{name: string, node: object, size: number}[]} */
  #files() {
    return this.#fs
      .readdir(this.path)
      .filter((/** @type {string} */ name) => !name.startsWith("."))
      .map((/** @type {string} */ name) => {
        const path = `${this.path}/${name}`;
        return { name, node: this.#fs.lookupPath(path).node, size: this.#fs.stat(path).size };
      });
  }

  /**
   * @param {object} node
   * @param {number} start
   * @param {number} length
   */
  #note(node, start, length) {
    const indexes = this.#written.get(node) ?? new Set();
    const first = Math.floor(start / BLOCK_BYTES);
    for (let index = first; index * BLOCK_BYTES < start + length; index++) indexes.add(index);
    this.#written.set(node, indexes);
  }
}
