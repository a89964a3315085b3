import { readFileSync } from "node:fs";
import { initSync } from "./dist/gemfall.js";

initSync({ module: readFileSync(new URL("./dist/gemfall_bg.wasm", import.meta.url)) });

export * from "./index.js";
