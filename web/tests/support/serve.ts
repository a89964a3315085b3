import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { BINARY } from "./binary";

/** Serves the page from the binary on a free port, unless `GEMFALL_URL` names a running server. */
export default async function serve(): Promise<(() => void) | undefined> {
  if (process.env.GEMFALL_URL) return;
  const server = spawn(BINARY, ["play", "--port", "0", "--no-open"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  await once(server, "spawn");
  for await (const line of createInterface(server.stdout)) {
    const address = /http:\/\/127\.0\.0\.1:\d+\//.exec(line);
    if (address) {
      process.env.GEMFALL_URL = address[0];
      return () => server.kill();
    }
  }
  throw new Error(`${BINARY} ended without printing its address`);
}
