import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { Game, Level, solve } from "gemfall";
import { initSync, Session } from "gemfall/internal/lean";
import { native, ROOT } from "./support.js";

const FOLDER = new URL("vectors/", ROOT);
const FILES = readdirSync(FOLDER).filter((name) => name.endsWith(".jsonl"));

initSync({ module: readFileSync(new URL("../dist/lean_bg.wasm", import.meta.url)) });

/** `actual`, without the fields that `expected` leaves out. */
function within(actual, expected) {
  if (typeof actual !== "object" || !actual || !expected) return actual;
  if (Array.isArray(actual)) return actual.map((item, index) => within(item, expected[index]));
  const field = (key) => (key === "collected" ? collected(actual) : within(actual[key], expected[key]));
  return Object.fromEntries(Object.keys(expected).map((key) => [key, field(key)]));
}

/** A vector's `collected` stands for the `has` of each `collect` goal. */
function collected({ goals }) {
  return Object.fromEntries(goals.filter(({ kind }) => kind === "collect").map(({ of, has }) => [of, has]));
}

function replay(game, moves) {
  return { start: game.state(), steps: moves.map((move) => ({ ...game.play(move), state: game.state() })) };
}

test("there are vectors", () => assert.ok(FILES.length >= 15));

for (const file of FILES) {
  const cases = readFileSync(new URL(file, FOLDER), "utf8").trim().split("\n").map(JSON.parse);

  test(`the ${cases.length} vectors of ${file} pass`, () => {
    for (const { name, level, seed, moves, expect } of cases) {
      const game = new Game(new Level(level), seed);
      const actual = moves ? replay(game, moves) : solve(game);
      assert.deepEqual({ name, ...within(actual, expect) }, { name, ...expect });
    }
  });

  if (!cases[0].moves) continue;
  test(`the page's lean module plays ${file} as the full one does`, () => {
    for (const { name, level, seed, moves } of cases) {
      const [game, session] = [new Game(new Level(level), seed), new Session(level, seed)];
      for (const move of moves) {
        assert.deepEqual(session.play(move).events ?? [], game.play(move).events, name);
        const { cells, legal, status } = session.snapshot();
        assert.deepEqual([cells, legal, status], [game.cells(), game.legalMoves(), game.status], name);
      }
    }
  });

  test(`every state and event of ${file} equals the native one`, () => {
    for (const { name, level, seed, moves } of cases) {
      const flags = ["--json", "--events", `--seed=${seed}`, `--moves=${moves.join(" ")}`];
      const { start, steps } = JSON.parse(native(["replay", "-", ...flags], level));
      assert.deepEqual({ name, ...replay(new Game(new Level(level), seed), moves) }, { name, start, steps });
    }
  });
}
