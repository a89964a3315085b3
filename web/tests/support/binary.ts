import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const BINARY =
  process.env.GEMFALL_BIN ?? fileURLToPath(new URL("../../../target/debug/gemfall", import.meta.url));

/** Runs the command line, with `input` as standard input, and returns what it printed. */
export function gemfall(args: string[], input = ""): string {
  return execFileSync(BINARY, args, { input, encoding: "utf8" });
}
