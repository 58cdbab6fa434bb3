// The one module that the page loads. pyscript.toml names it as both interpreter and bridge.
import "./start.js";

export * from "./bridge.js";
export * from "./interpreter.js";
