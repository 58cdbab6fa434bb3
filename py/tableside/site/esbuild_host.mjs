// Bundles the scripts and the stylesheet of the working directory into out/.
// Usage: node esbuild_host.mjs NODE_MODULES
import { createRequire } from "node:module";
import { join } from "node:path";

const [packages] = process.argv.slice(2);
const { build } = createRequire(import.meta.url)(join(packages, "esbuild"));

const shared = {
  outdir: "out",
  entryNames: "[name]",
  nodePaths: [packages],
  minify: true,
  // The oldest browsers that docs/hosting.md names.
  target: ["safari16.4", "chrome112", "firefox121"],
  logLevel: "warning",
};

const jobs = [
  // Classic scripts, each of which declares one global.
  { entryPoints: ["js/rescue.js"], target: "es5" },
  { entryPoints: ["js/waking.js"] },
  // What the app imports only when it needs it stays in files of its own.
  {
    entryPoints: { app: "js/app.js", "lean-qr": "lean-qr", "qr-decode": "qr/decode.js" },
    external: ["./lean-qr.js", "./qr-decode.js"],
    bundle: true,
    format: "esm",
  },
  { entryPoints: ["sw.js", "js/loader.js", "style.css"], bundle: true },
];

// esbuild has already said what is wrong, and where.
await Promise.all(jobs.map((job) => build({ ...shared, ...job }))).catch(() => process.exit(1));
