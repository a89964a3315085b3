import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ROOT } from "./support.js";

for (const page of ["docs/javascript.md", "crates/wasm/pkg/README.md"]) {
  test(`each example in ${page} prints what its comments say`, () => {
    const text = readFileSync(new URL(page, ROOT), "utf8").replaceAll("\r", "");
    const examples = [...text.matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code);
    assert.ok(examples.length > 0);
    for (const input of examples) {
      const promised = [...input.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, line]) => `${line}\n`);
      const options = { input, cwd: new URL("..", import.meta.url), encoding: "utf8" };
      assert.equal(execFileSync(process.execPath, ["--input-type=module"], options), promised.join(""));
    }
  });
}
