import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, gemfall, playMoves, test } from "../support";
import { BINARY } from "../support/binary";
import { button, stored } from "./support";
import { ICON } from "./workshop";

const NAME = "<script>alert(1)</script>";
/** Won by `2-3`. */
const puzzle = (name: string) =>
  `name = '${name}'\nrefill = "none"\nmoves = 1\nboard = "R R S R"\ngoal.clear = 3\n`;
const WITH_PICTURE = `moves = 9
board = ["rock R R S R", "rock S E E S"]
piece.rock = { look = "<script>.png", hit_by = [] }
goal.clear = 900
`;
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
};

/** Serves `root` as any static host would. */
async function serve(root: string) {
  const server = createServer(async ({ url = "" }, response) => {
    const path = join(root, new URL(url, "http://host").pathname.replace(/\/$/, "/index.html"));
    const bytes = await readFile(path).catch(() => undefined);
    response.writeHead(bytes ? 200 : 404, { "content-type": TYPES[extname(path)] ?? "" }).end(bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  return { origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, stop };
}

async function downloadResults(page: Page, file: string) {
  await button(page, "Results").click();
  await expectAccessible(page);
  const downloading = page.waitForEvent("download");
  await button(page, "Download").click();
  await (await downloading).saveAs(file);
  return JSON.parse(readFileSync(file, "utf8"));
}

test.use({ serviceWorkers: "allow", reducedMotion: "reduce" });

test("an exported game plays from a subfolder and offline, and its results feed `calibrate`", async ({
  page,
}, info) => {
  const folder = info.outputPath("levels");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "1 <script> é.toml"), puzzle(NAME));
  writeFileSync(join(folder, "<script>.png"), ICON);
  writeFileSync(join(folder, "2.toml"), WITH_PICTURE);
  for (const site of ["a", "b"])
    gemfall(["export", folder, "--out", info.outputPath("www/games", site), "--title", `${NAME} ${site}`]);
  const host = await serve(info.outputPath("www"));
  const asked: string[] = [];
  page.on("request", (request) => asked.push(`${request.method()} ${request.url()}`));
  await page.addInitScript(() => {
    for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
      const draw = prototype.drawImage;
      prototype.drawImage = function (this: never, ...parts: Parameters<typeof draw>) {
        if (parts[0] instanceof HTMLImageElement) document.body.dataset.drawn = String(parts[0].naturalWidth);
        draw.apply(this, parts);
      } as typeof draw;
    }
  });
  page.on("dialog", () => asked.push("an alert"));
  try {
    await page.goto(`${host.origin}/games/a/`);
    await expect(page).toHaveTitle(`${NAME} a`);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(`${NAME} a`);
    await expectAccessible(page);
    await page.getByRole("link", { name: NAME }).click();
    await playMoves(page, "2-3", 4);
    await button(page, "Next level").click();
    await expect(page.getByText("Level 2")).toBeVisible();
    await expect(page.locator("body")).toHaveAttribute("data-drawn", "192");
    await playMoves(page, "3-4", 5);
    await page.getByRole("button", { name: "Restart" }).click();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    expect(Object.keys(await stored(page)).filter((key) => key.startsWith("gemfall.save."))).toEqual([]);
    await page.goto(`${host.origin}/games/b/`);
    await expect(page.getByRole("img", { name: "0 of 6 stars" }).first()).toBeVisible();
  } finally {
    host.stop();
  }
  await page.goto(`${host.origin}/games/a/`);
  await expect(page.getByRole("img", { name: "3 of 6 stars" }).first()).toBeVisible();
  expect(
    asked.filter((each) => !/^GET (data:|blob:)/.test(each) && !each.startsWith(`GET ${host.origin}/games/`)),
  ).toEqual([]);

  const file = info.outputPath("results.json");
  const { games } = await downloadResults(page, file);
  expect(games).toMatchObject([
    { level: "1 <script> é.toml", seed: 0, moves: "2-3", status: "won", score: 30, helped: false },
    { level: "2.toml", moves: "3-4", status: "playing" },
  ]);
  // Two levels are too few to fit a skill to, but their games are checked and counted.
  const { stdout } = spawnSync(BINARY, ["calibrate", file, file, folder, "--json"], { encoding: "utf8" });
  expect(JSON.parse(stdout).levels).toMatchObject([
    { attempts: 1, wins: 1 },
    { attempts: 1, wins: 0 },
  ]);
});
