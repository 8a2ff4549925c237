// Usage: node icons.mjs ICON.svg OUT SIZE...
// Draws the icon at each size, as bare pixels in OUT/SIZE.rgba.

import { readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const [icon, out, ...sizes] = process.argv.slice(2);

await initWasm(readFile(createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm")));
const svg = await readFile(icon, "utf8");
for (const size of sizes) {
  const picture = new Resvg(svg, { fitTo: { mode: "width", value: Number(size) } }).render();
  await writeFile(join(out, `${size}.rgba`), picture.pixels);
}
