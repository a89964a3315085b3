import init, { dailyPuzzle, Game, generate, hint, Level, Playtest, solve } from "gemfall/internal";
import type { BotKind, GenerateOptions, Move } from "gemfall/internal/types";

/** A position, as the moves that lead to it. */
export interface Position {
  level: string;
  seed?: number;
  moves?: readonly Move[];
}

export type Jobs = typeof JOBS;
export type Answer<Job extends keyof Jobs> =
  { output: ReturnType<Jobs[Job]>; isLarge: boolean } | { error: string };

/** As much as a phone can spare, and a player will wait for. */
const BUDGET = { maxStates: 5_000_000, seconds: 15 };
/** The search for any win spends all its time on shortening the first that it finds. */
const ANY_SECONDS = 2;
const LARGE_BYTES = 32 * 2 ** 20;

function reach({ level, seed, moves = [] }: Position): Game {
  const game = new Game(new Level(level), seed);
  for (const move of moves) game.play(move);
  return game;
}

interface Player {
  level: string;
  bot: BotKind;
}

function withPlaytest<Result>({ level, bot }: Player, use: (playtest: Playtest) => Result): Result {
  const playtest = new Playtest(level, bot);
  try {
    return use(playtest);
  } finally {
    playtest.free();
  }
}

const JOBS = {
  solve: (position: Position) => solve(reach(position), BUDGET),
  findWin: (position: Position) => solve(reach(position), { ...BUDGET, any: true, seconds: ANY_SECONDS }),
  hint: (position: Position) => hint(reach(position)),
  daily: (date: string) => dailyPuzzle(date),
  generate: (wish: GenerateOptions) => generate(wish),
  playGames: (games: Player & { first: number; end: number }) =>
    withPlaytest(games, (playtest) => playtest.play(games.first, games.end)),
  measure: (games: Player & { games: number }) =>
    withPlaytest(games, (playtest): [rate: number, low: number, high: number] => {
      playtest.add(playtest.play(0, games.games));
      const { has_goal, win_rate, win_rate_interval } = playtest.report();
      if (!has_goal) throw new Error("it has no goal");
      return [win_rate, ...win_rate_interval];
    }),
  tune: (wish: Player & { rate: number; games: number }) =>
    withPlaytest(wish, (playtest) => playtest.tune(wish.rate, wish.games)),
  showGame: (game: Player & { seed: number }) => withPlaytest(game, (playtest) => playtest.show(game.seed)),
};

self.onmessage = async ({ data }: MessageEvent<{ job: keyof Jobs; input: never }>) => {
  try {
    const { memory } = await init();
    const output = JOBS[data.job](data.input);
    self.postMessage({ output, isLarge: memory.buffer.byteLength > LARGE_BYTES });
  } catch (error) {
    self.postMessage({ error: error instanceof Error ? error.message : String(error) });
  }
};
