import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const ROOT = new URL("../../../../", import.meta.url);
const BINARY = process.env.GEMFALL_BIN ?? fileURLToPath(new URL("target/debug/gemfall", ROOT));

/** What the native command line prints. */
export function native(args, input = "") {
  return execFileSync(BINARY, args, { input, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 28 });
}
