import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import "gemfall";
import { dailyPuzzle } from "gemfall/internal";
import { ROOT } from "./support.js";

test("a date has the puzzle that is recorded for the native build", () => {
  const recorded = readFileSync(new URL("crates/search/tests/generator/daily.txt", ROOT), "utf8");
  for (const line of recorded.trim().split("\n")) {
    const [date, , board, queue] = line.split(" ");
    const text = dailyPuzzle(date);
    assert.equal(text.split('"""')[1].trim().replaceAll(" ", "").replaceAll("\n", "/"), board, date);
    assert.equal(`[${text.match(/queue = "(\w+)"/)?.[1] ?? ""}]`, queue, date);
  }
});
