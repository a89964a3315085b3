/** The built-in levels as modules, so that the screens that only list them need not fetch the engine. */

import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Game, Level } from "gemfall";
import type { Plugin } from "vite";
import { entryOf } from "../src/engine/entry.ts";

const FOLDER = fileURLToPath(new URL("../../crates/core/levels/", import.meta.url));
/** So many levels' texts are fetched together. */
const BUNDLE = 10;

function readLevels(): { name: string; text: string }[] {
  const files = readdirSync(FOLDER, { recursive: true, encoding: "utf8" }).filter((file) =>
    file.endsWith(".toml"),
  );
  return files
    .map((file) => file.replaceAll("\\", "/").replace(/\.toml$/, ""))
    .sort()
    .map((name) => ({ name, text: readFileSync(`${FOLDER}${name}.toml`, "utf8").replaceAll("\r", "") }));
}

function source(id: string): string {
  const levels = readLevels();
  const json = (value: unknown) => `export default ${JSON.stringify(value)};`;
  if (id === "entries") return json(levels.map(({ name, text }) => entryOf(name, new Level(text).info())));
  if (id === "starts") {
    const listed = levels.filter(({ name }) => !/^(journey|voyage)\//.test(name));
    const boards = listed.map(({ name, text }) => {
      const level = new Level(text);
      const { mode, meta, refill, move_limit } = level.info();
      return [name, { rows: new Game(level).state().board, mode, par: meta.par, refill, limit: move_limit }];
    });
    return json(Object.fromEntries(boards));
  }
  if (id === "texts") {
    const loaders = Array.from(
      { length: Math.ceil(levels.length / BUNDLE) },
      (_, index) => `() => import("catalog:${index}")`,
    );
    return `const all = [${loaders}];
      export default async (index) => (await all[Math.floor(index / ${BUNDLE})]()).default[index % ${BUNDLE}];`;
  }
  return json(levels.slice(BUNDLE * Number(id), BUNDLE * (Number(id) + 1)).map(({ text }) => text));
}

export const catalog: Plugin = {
  name: "catalog",
  resolveId: (id) => (id.startsWith("catalog:") ? `\0catalog/levels-${id.slice("catalog:".length)}` : null),
  load: (id) => (id.startsWith("\0catalog/levels-") ? source(id.slice("\0catalog/levels-".length)) : null),
};
