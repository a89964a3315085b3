// Generates the npm package's types.d.ts from the Rust types. With --check, fails if it is out of date.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const FILE = new URL("../../crates/wasm/pkg/types.d.ts", import.meta.url);
const PRINT_SCHEMA = "run --quiet --package gemfall-wasm --features schema --example schema";

const printed = execFileSync("cargo", PRINT_SCHEMA.split(" "), { stdio: ["ignore", "pipe", "inherit"] });
// A browser has an `Event` of its own.
const json = String(printed).replace(/(?<="|#\/definitions\/)Event"/g, 'GameEvent"');
// A reference with a description would become a type of its own, with a numbered name.
const schema = JSON.parse(json, (_, value) =>
  value?.allOf?.length === 1 && value.allOf[0].$ref
    ? { description: value.description, tsType: value.allOf[0].$ref.split("/").at(-1) }
    : value,
);
const compiled = await compile(schema, "Root", {
  additionalProperties: false,
  bannerComment: "// Generated from the Rust types by `npm run types` in web/. Do not edit.",
  style: { printWidth: 110, bracketSpacing: true },
  unreachableDefinitions: true,
});
const types = compiled
  .replace("export interface Root {}\n", "")
  .replace(/(?: \*\n)? \* This interface was referenced by .*\n \* via the .*\n/g, "")
  .replaceAll("/**\n */\n", "")
  .replace(/\/\*\*\n +\* (.*)\n +\*\//g, "/** $1 */");

if (!process.argv.includes("--check")) writeFileSync(FILE, types);
else if (readFileSync(FILE, "utf8") !== types) {
  console.error("crates/wasm/pkg/types.d.ts is out of date: run `npm run types` in web/");
  process.exitCode = 1;
}
