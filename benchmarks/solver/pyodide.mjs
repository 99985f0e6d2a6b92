// Runs Python in Pyodide with the project mounted, and prints the last expression's value.
//   node pyodide.mjs PYODIDE_FOLDER PROJECT_FOLDER KERNEL_WASM CODE
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [pyodide, project, kernel, code] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(pyodide, "pyodide.mjs")).href);
const python = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1" } });
python.mountNodeFS("/project", project);
python.runPython("import sys; sys.path += ['/project', '/project/src']");
python.FS.writeFile("/kernel.wasm", readFileSync(kernel));
python.registerJsModule("node", {
  clock() {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1e6;
  },
  heap_bytes: () => python._module.HEAP8.length,
});
try {
  process.stdout.write(python.runPython(code));
} catch (error) {
  // Left to Node, the report would quote a megabyte of Pyodide's source.
  process.stderr.write(`${error.message}\n`);
  process.exitCode = 1;
}
