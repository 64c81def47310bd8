// Marketplaces take only a PNG, and the repository holds no binary files.
import { readFileSync, writeFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

await initWasm(readFileSync(new URL(import.meta.resolve("@resvg/resvg-wasm/index_bg.wasm"))));
const icon = new Resvg(readFileSync("icon.svg"), { fitTo: { mode: "width", value: 256 } });
writeFileSync("dist/icon.png", icon.render().asPng());
