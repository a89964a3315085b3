// Generates the npm package's types.d.ts from the Rust types. With --check, fails if it is out of date.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const FILE = new URL("../../crates/wasm/pkg/types.d.ts", import.meta.url);
const PRINT_SCHEMA = "run --quiet --package gemfall-wasm --features schema --example schema";

// No game is played, so the quickest build of the engine will do.
const env = { ...process.env, GEMFALL_ONE_KERNEL: "1" };
const printed = execFileSync("cargo", PRINT_SCHEMA.split(" "), { env, stdio: ["ignore", "pipe", "inherit"] });
// A browser has an `Event` of its own.
const json = String(printed).replace(/(?<="|#\/definitions\/)Event"/g, 'GameEvent"');

/** Rewrites the shapes that would compile to awkward types. */
function simplify(_, value) {
  // A reference with a description would become a type of its own, with a numbered name.
  if (value?.allOf?.length === 1 && value.allOf[0].$ref) {
    return { description: value.description, tsType: value.allOf[0].$ref.split("/").at(-1) };
  }
  // So would the variants of a flattened enum.
  if (value?.oneOf && value.properties) {
    const withShared = (variant) => ({
      ...variant,
      properties: { ...variant.properties, ...value.properties },
      required: [...variant.required, ...value.required],
    });
    return { description: value.description, oneOf: value.oneOf.map(withShared) };
  }
  // A field that may be left out is never null.
  for (const [name, field] of Object.entries(value?.type === "object" ? (value.properties ?? {}) : {})) {
    if (value.required?.includes(name)) continue;
    if (Array.isArray(field.type)) field.type = field.type.filter((type) => type !== "null");
    if (field.anyOf) field.anyOf = field.anyOf.filter(({ type }) => type !== "null");
  }
  return value;
}

const schema = { ...JSON.parse(json, simplify), type: "object" };
const compiled = await compile(schema, "Root", {
  additionalProperties: false,
  bannerComment: "// Generated from the Rust types by `npm run types` in web/. Do not edit.",
  style: { printWidth: 110, bracketSpacing: true },
  unreachableDefinitions: true,
});
const types = compiled
  .replace("export interface Root {}\n", "")
  .replaceAll("RangeOfUint", "Span")
  .replace(/(?: \*\n)? \* This interface was referenced by .*\n \* via the .*\n/g, "")
  .replaceAll("/**\n */\n", "")
  .replace(/\/\*\*\n +\* (.*)\n +\*\//g, "/** $1 */");

if (!process.argv.includes("--check")) writeFileSync(FILE, types);
else if (readFileSync(FILE, "utf8") !== types) {
  console.error("crates/wasm/pkg/types.d.ts is out of date: run `npm run types` in web/");
  process.exitCode = 1;
}
