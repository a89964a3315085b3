import init, { dailyPuzzle, Game, hint, Level, solve } from "gemfall/internal";
import type { Move } from "gemfall/internal/types";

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
const LARGE_BYTES = 32 * 2 ** 20;

function reach({ level, seed, moves = [] }: Position): Game {
  const game = new Game(new Level(level), seed);
  for (const move of moves) game.play(move);
  return game;
}

const JOBS = {
  solve: (position: Position) => solve(reach(position), BUDGET),
  hint: (position: Position) => hint(reach(position)),
  daily: (date: string) => dailyPuzzle(date),
};

self.onmessage = async ({ data }: MessageEvent<{ job: keyof Jobs; input: Position & string }>) => {
  try {
    const { memory } = await init();
    const output = JOBS[data.job](data.input);
    self.postMessage({ output, isLarge: memory.buffer.byteLength > LARGE_BYTES });
  } catch (error) {
    self.postMessage({ error: error instanceof Error ? error.message : String(error) });
  }
};
