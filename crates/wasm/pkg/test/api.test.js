import assert from "node:assert/strict";
import { test } from "node:test";
import * as gemfall from "gemfall";
import { native } from "./support.js";

const { Game, generate, hint, Level, solve } = gemfall;
const jewelMatch = () => new Game(Level.builtin("jewel-match"));

test("the package exports these names and no more", () => {
  assert.deepEqual(Object.keys(gemfall), ["Game", "Level", "best", "generate", "hint", "init", "solve"]);
});

test("the solver starts from a level or from a position, and leaves the game as it was", () => {
  assert.deepEqual(solve(Level.builtin("jewel-match")).route, ["10-11", "11-15", "5-6"]);
  const game = jewelMatch();
  game.play("10-11");
  assert.deepEqual(solve(game).route, ["11-15", "5-6"]);
  assert.equal(game.state().moves, 1);
});

test("each budget ends a search with `unknown`", () => {
  const deep = new Level('size = "8x8"\ngoal.clear = 5000');
  const budgets = { states: { maxStates: 100 }, memory: { maxBytes: 1_000_000 }, caller: { seconds: 0 } };
  for (const [limit, options] of Object.entries(budgets)) {
    const { result, stopped_by } = solve(deep, options);
    assert.deepEqual([result, stopped_by], ["unknown", limit]);
  }
});

test("`any` finds a win that is too deep to prove", () => {
  const game = new Game(new Level('size = "8x8"\ngoal.clear = 300'));
  const { result, route, moves, at_least } = solve(game, { any: true, maxStates: 5000 });
  assert.equal(result, "found");
  assert.ok(at_least < moves);
  for (const move of route) game.play(move);
  assert.equal(game.state().status, "won");
});

test("`best` proves a small board's score, and keeps its best when time ends", () => {
  const rules = `mode = "tap"\nrefill = "none"\ncollapse = true\ngoal.remove = ["gems"]
    score = { gem = 1, curve = "square", win = 1000 }\n`;
  const small = gemfall.best(new Level(`${rules}board = "ERRE\\nRSRS\\nSEES\\nESSE"`));
  assert.deepEqual([small.score, small.proved], [1020, true]);
  const game = new Game(new Level(`${rules}size = "15x15"`));
  const { score, route, proved, stopped_by } = gemfall.best(game, { seconds: 0.05 });
  for (const move of route) game.play(move);
  assert.deepEqual([game.state().score, proved, stopped_by], [score, false, "caller"]);
});

test("the generator gives the native puzzles", () => {
  const requests = ["swap", "tap"].flatMap((mode) => ["clear", "empty"].map((goal) => ({ mode, goal })));
  for (const request of requests) {
    for (const seed of [0, 2 ** 53 - 1]) {
      const options = { colors: 4, moves: 4, seed, name: "Café", generator: 1, ...request };
      const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
      const puzzle = generate({ width: 5, height: 5, ...options });
      assert.equal(puzzle.text, native(["generate", "--size=5x5", ...flags]));
      assert.deepEqual(solve(new Level(puzzle.text)).route, puzzle.route);
    }
  }
});

test("a copy is a game of its own, and a reseeded one has other refills", () => {
  const game = new Game(Level.builtin("classic"), 3);
  const [same, other, start] = [game.copy(), game.copy(), game.cells()];
  other.reseed(4);
  const move = hint(game);
  assert.equal(game.play(move).refused, null);
  assert.deepEqual([same.cells(), other.cells()], [start, start]);
  same.play(move);
  other.play(move);
  assert.deepEqual(same.cells(), game.cells());
  assert.notDeepEqual(other.cells(), game.cells());
});

test("every built-in level reads, as text and as UTF-16, and has no warning", () => {
  for (const name of Level.builtinNames()) {
    const level = Level.builtin(name);
    assert.deepEqual(level.warnings(), []);
    assert.deepEqual(new Level(level.toToml()).info(), level.info());
    assert.deepEqual(new Level(Buffer.from(`\ufeff${level.toToml()}`, "utf16le")).info(), level.info());
  }
});

test("a cell past any board is refused, and has no group", () => {
  const game = new Game(Level.builtin("blast"));
  assert.equal(game.play(2 ** 32).refused, "off_board");
  assert.equal(game.play("4294967296-1").refused, "off_board");
  assert.equal(game.group(2 ** 32), null);
});

test("a wrong argument throws, says what is wanted, and harms nothing", () => {
  const game = jewelMatch();
  const cases = [
    [() => new Level(), TypeError, /a level must be a string or a Uint8Array/],
    [() => Level.builtin("nope"), Error, /no built-in level is called "nope"/],
    [() => new Game("classic"), Error, /Level/],
    [() => new Game(game.level, -1), RangeError, /a seed must be a whole number/],
    [() => new Game(game.level, 2 ** 53), RangeError, /a seed must be a whole number/],
    [() => new Game(game.level, "7"), TypeError, /a seed must be a whole number/],
    [() => game.play("a-b"), Error, /a-b/],
    [() => game.play(1.5), RangeError, /a cell must be a whole number/],
    [() => game.play([10, 11]), TypeError, /a move must be a string/],
    [() => solve("jewel-match"), TypeError, /a Level or a Game/],
    [() => solve(game, { max_states: 5 }), TypeError, /maxStates/],
    [() => solve(game, { seconds: Number.NaN }), RangeError, /seconds must be a finite number/],
    [() => solve(game, [1, 2, 3]), TypeError, /not an array/],
    [() => generate({ width: 5, height: 5, colors: 4, moves: 3, seed: Number.NaN }), RangeError, /seed must/],
    [() => solve(Level.builtin("classic")), Error, /goal/],
    [() => generate({ width: 5, height: 5, colors: 4 }), TypeError, /moves/],
    [() => generate({ width: 50, height: 5, colors: 4, moves: 3 }), Error, /16/],
  ];
  for (const [call, kind, message] of cases) assert.throws(call, { name: kind.name, message }, String(call));
  assert.deepEqual(game.state(), jewelMatch().state());
  assert.equal(game.play("10-11").refused, null);
});

test("reseeding leaves the seed that the game was dealt with", () => {
  const game = new Game(Level.builtin("classic"), 7);
  game.reseed(99);
  assert.deepEqual([game.seed, game.copy().seed], [7, 7]);
  assert.throws(() => game.record(), /reseeded/);
});

test("any number of calls on something freed throw, and harm nothing", () => {
  const [game, level] = [jewelMatch(), Level.builtin("classic")];
  game.free();
  game.free();
  level.free();
  for (let round = 0; round < 20_000; round++) assert.throws(() => game.state(), /Game has been freed/);
  assert.throws(() => level.width, /Level has been freed/);
  assert.throws(() => hint(game), /instance of Game/);
  assert.throws(() => new Game(level), /instance of Level/);
  assert.equal(jewelMatch().play("10-11").refused, null);
});

test("a record restores its game, and the command line verifies it", () => {
  const game = jewelMatch();
  for (const move of ["0-1", "99", "10-11", "11-15"]) game.play(move);
  const restored = Game.restore(game.level, game.record());
  assert.deepEqual(restored.state(), game.state());
  restored.play("5-6");
  assert.match(native(["verify", "jewel-match", restored.record()]), /won after 3 moves/);
  assert.throws(() => Game.restore(Level.builtin("classic"), game.record()), /another level/);
});
