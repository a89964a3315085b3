import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import type { Page } from "@playwright/test";
import { test as base } from "../support";
import { BINARY } from "../support/binary";

export const ICON = readFileSync(new URL("../../public/icon-192.png", import.meta.url));

/** A designer's folder, and `gemfall studio` on it. */
export class Workshop {
  #server: ChildProcess | undefined;
  /** A browser keeps unsaved edits by port, so a second run takes that of the first. */
  #port = "0";

  constructor(
    readonly folder: string,
    private readonly page: Page,
  ) {}

  write(path: string, content: string | Buffer): void {
    mkdirSync(dirname(join(this.folder, path)), { recursive: true });
    writeFileSync(join(this.folder, path), content);
  }

  read(path: string): string {
    return readFileSync(join(this.folder, path), "utf8");
  }

  /** Starts the server, and returns the address that it prints. */
  async serve(files: Record<string, string | Buffer>): Promise<string> {
    for (const [path, content] of Object.entries(files)) this.write(path, content);
    const server = spawn(BINARY, ["studio", this.folder, "--port", this.#port, "--no-open"], {
      stdio: ["ignore", "pipe", "ignore"],
    });
    this.#server = server;
    const [line] = await once(createInterface(server.stdout), "line");
    const address = new URL(/http:\S+/.exec(line)?.[0] ?? "");
    this.#port = address.port;
    return address.href;
  }

  async open(files: Record<string, string | Buffer>): Promise<void> {
    await this.page.goto(await this.serve(files));
  }

  async kill(): Promise<void> {
    const server = this.#server;
    this.#server = undefined;
    if (server?.kill("SIGKILL")) await once(server, "exit");
  }
}

export const test = base.extend<{ workshop: Workshop }>({
  workshop: async ({ page }, use, info) => {
    const workshop = new Workshop(info.outputPath("Pantry Panic"), page);
    await use(workshop);
    await workshop.kill();
  },
});
