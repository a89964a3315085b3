import type { Move, Solution } from "gemfall/internal/types";
import type { Session } from "./wasm";
import type { Answer, Jobs, Position } from "./worker";

/** A worker that has finished its job, with the engine still loaded. */
let spare: Worker | undefined;

/** Searches in a worker for a shortest route, within a budget. */
export function solve(position: Position, signal?: AbortSignal): Promise<Solution> {
  return run("solve", position, signal);
}

/** Like {@link solve}, from a session's present position. If the budget ends first, it settles for any win. */
export async function findSolution(session: Session, signal?: AbortSignal): Promise<Solution> {
  const position = positionOf(session);
  const shortest = await solve(position, signal);
  if (shortest.result !== "unknown") return shortest;
  const any = await run("findWin", position, signal);
  return { ...any, at_least: Math.max(shortest.at_least ?? 0, any.at_least ?? 0) };
}

/** A move that aims at the goal without seeing future refills; `null` if there is none. */
export function findHint(session: Session, signal?: AbortSignal): Promise<Move | null> {
  return run("hint", positionOf(session), signal);
}

/** The level file of the puzzle for a date such as `2027-03-14`. */
export function dailyPuzzle(date: string, signal?: AbortSignal): Promise<string> {
  return run("daily", date, signal);
}

function positionOf(session: Session): Position {
  const { level, seed } = session.save();
  return { level, seed, moves: session.route() };
}

/** Runs a job in a worker, which ends at once if `signal` aborts. */
export function run<Job extends keyof Jobs>(
  job: Job,
  input: Parameters<Jobs[Job]>[0],
  signal?: AbortSignal,
): Promise<ReturnType<Jobs[Job]>> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const worker = spare ?? new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    spare = undefined;
    // A busy worker reads no message, so the only way to stop one is to end it.
    const abandon = (reason: unknown) => {
      worker.terminate();
      reject(reason);
    };
    const abort = () => abandon(signal?.reason);
    signal?.addEventListener("abort", abort, { once: true });
    worker.onerror = (event) => {
      event.preventDefault();
      abandon(new Error("the search could not be started"));
    };
    worker.onmessage = ({ data }: MessageEvent<Answer<Job>>) => {
      signal?.removeEventListener("abort", abort);
      if ("error" in data) return abandon(new Error(data.error));
      // Wasm never gives memory back, so a worker that has grown a large table is not kept.
      if (spare || data.isLarge) worker.terminate();
      else spare = worker;
      resolve(data.output);
    };
    worker.postMessage({ job, input });
  });
}
