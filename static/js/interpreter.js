// The interpreter that pyscript.toml names: Pyodide, started from what downloads.js has fetched.
import { downloads } from "./downloads.js";
import { overrideCompiledModule, overrideDownloads } from "./overrides.js";

export async function loadPyodide({ stdout, stderr }) {
  const runtime = new URL("./", downloads.wasm.url).href;
  const [pyodide, { default: createPyodideModule }] = await Promise.all([
    import(`${runtime}pyodide.mjs`),
    import(`${runtime}pyodide.asm.mjs`),
  ]).catch((error) => {
    rescue.fail("load", error);
    throw error;
  });
  overrideDownloads(`${runtime}pyodide.asm.wasm`);
  overrideCompiledModule();
  const python = await pyodide.loadPyodide({
    stdout,
    stderr,
    createPyodideModule,
    indexURL: runtime,
    stdLibURL: downloads.library.url,
    lockFileContents: { info: { abi_version: document.getElementById("start").dataset.abi }, packages: {} },
  });
  const { runPython } = python;
  python.runPython = (code, options) => {
    // PyScript first writes its Python package out as source. Our library has it compiled.
    if (code.includes("import pyscript as _pyscript")) return undefined;
    try {
      return runPython(code, options);
    } catch (error) {
      return rescue.fail("load", error);
    }
  };
  return python;
}
