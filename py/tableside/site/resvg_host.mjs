// Draws icon.svg, in the working directory, as icon-SIDE.png for each side in pixels.
// Usage: node resvg_host.mjs RESVG_DIRECTORY SIDE...
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [directory, ...sides] = process.argv.slice(2);
const { initWasm, Resvg } = await import(pathToFileURL(join(directory, "index.mjs")));
await initWasm(readFileSync(join(directory, "index_bg.wasm")));

const svg = readFileSync("icon.svg", "utf8");
for (const side of sides) {
  const drawing = new Resvg(svg, { fitTo: { mode: "width", value: Number(side) } });
  writeFileSync(`icon-${side}.png`, drawing.render().asPng());
}
