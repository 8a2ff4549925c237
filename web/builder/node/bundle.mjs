// Usage: node bundle.mjs NODE_MODULES OUT
// Bundles the scripts into OUT, and the stylesheet with its fonts and pictures into OUT/styles.

import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { writeCourts } from "../courts.mjs";

const [nodeModules, outdir] = process.argv.slice(2);
const root = fileURLToPath(new URL("../../..", import.meta.url));
const courts = join(root, "courts");

/** @type {import("esbuild").BuildOptions} */
const common = {
  absWorkingDir: root,
  outdir,
  bundle: true,
  minify: true,
  charset: "utf8",
  legalComments: "none", // They are in licences.txt.
  logLevel: "warning",
  target: ["chrome112", "firefox114", "safari16.4"],
};

await writeCourts(nodeModules, courts);
await Promise.all([
  build({
    ...common,
    entryPoints: { main: "web/src/main.js", worker: "web/src/worker/main.js" },
    format: "esm",
    loader: { ".svg": "text", ".html": "text" },
  }),
  build({ ...common, entryPoints: { sw: "service_worker/main.js" } }),
  build({ ...common, entryPoints: { guard: "web/src/unsupported.js" }, target: "es2015" }),
  build({
    ...common,
    entryPoints: { main: "web/src/styles/main.css" },
    outdir: join(outdir, "styles"),
    alias: { courts },
    loader: { ".svg": "file", ".woff2": "file" },
    assetNames: "[name]-[hash]",
  }),
]).catch(() => process.exit(1)); // esbuild has said why.
