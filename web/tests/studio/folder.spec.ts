import { readdirSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, expectNoSidewaysScroll } from "../support";
import { button, cell, chooseGames, levelText, rateOf, toast, WIDE } from "./support";
import { ICON, test } from "./workshop";

const level = (name: string, moves: number, more = "") =>
  `# About ${name}\nname = "${name}"\ncolors = 4\nsize = "5x5"\nmoves = ${moves}\ngoal.collect = { R = 9 }\n${more}`;
const card = (page: Page, name: string) =>
  page.getByRole("listitem").filter({ has: page.getByText(new RegExp(`^\\d+\\. ${name}$`)) });
const titles = (page: Page) => page.locator(".studio-level b");
const measured = (page: Page) => expect(page.getByText("All measured")).toBeVisible({ timeout: 120_000 });

test.use({ ...WIDE, reducedMotion: "reduce" });

test("Save writes in place, and the win rates say what changed since", async ({ page, workshop }) => {
  await workshop.open({ "w/lake.toml": level("Lake", 4) });
  await card(page, "Lake").getByRole("link").click();
  await chooseGames(page, "100");
  await page.getByLabel("Move limit", { exact: true }).fill("9");
  await expect(rateOf(page, "casual")).toContainText(/\+[\d.]+ since saved/);
  await expect(page.getByText("w/lake.toml · not saved")).toBeVisible();
  expect(workshop.read("w/lake.toml")).toBe(level("Lake", 4));
  await page.keyboard.press("ControlOrMeta+s");
  await expect(page.getByText("w/lake.toml · saved")).toBeVisible();
  expect(workshop.read("w/lake.toml")).toBe(level("Lake", 9));
  await expect(rateOf(page, "casual")).not.toContainText("since saved");
});

test("a change made outside is followed, and never written over unasked", async ({ page, workshop }) => {
  await workshop.open({ "lake.toml": level("Lake", 4) });
  await card(page, "Lake").getByRole("link").click();
  await expect(levelText(page)).toBeVisible();
  workshop.write("lake.toml", level("Lake", 5));
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await expect(levelText(page)).toHaveValue(level("Lake", 5));

  await levelText(page).fill(level("Mine", 6));
  workshop.write("lake.toml", level("Theirs", 7));
  await button(page, "Save").click();
  await expect(page.getByRole("dialog")).toContainText("Theirs");
  expect(workshop.read("lake.toml")).toBe(level("Theirs", 7));
  await button(page, "Save mine over it").click();
  await expect.poll(() => workshop.read("lake.toml")).toBe(level("Mine", 6));
});

test("an edit outlasts a killed server", async ({ page, workshop }) => {
  await workshop.open({ "lake.toml": level("Lake", 4) });
  await card(page, "Lake").getByRole("link").click();
  await levelText(page).fill(level("Lake", 8));
  await workshop.kill();
  await button(page, "Save").click();
  await expect(page.getByRole("dialog")).toContainText("no longer running");
  await workshop.open({});
  await expect(card(page, "Lake")).toContainText("Unsaved edits");
  await card(page, "Lake").getByRole("link").click();
  await button(page, "Save").click();
  await expect.poll(() => workshop.read("lake.toml")).toBe(level("Lake", 8));
});

test("the overview shows spikes, twins and new pieces, and remembers what it measured", async ({
  page,
  workshop,
}) => {
  await workshop.open({
    "1.toml": level("One", 30),
    "2.toml": level("Two", 29, 'meta.target = "40-60%"\n'),
    "3.toml": level("Three", 1),
    "4.toml": level("Four", 30),
    "10.toml": level("Ten", 28, 'include = "kit/standard"\nspawn = [{ piece = "egg", max = 1 }]\n'),
    "11.toml": level("Wrong", 5, "mvoes = 1\n"),
  });
  await measured(page);
  for (const [name, note] of Object.entries({
    Two: "Too easy",
    Three: "Spike",
    Four: "Same as 1",
    Ten: "New: Egg",
    11: "Has errors",
  }))
    await expect(card(page, name).locator(".chip")).toHaveText([note]);
  await expectAccessible(page);
  await page.getByRole("radio", { name: "Spikes 1" }).check();
  await expect(page.locator(".studio-level:visible b")).toHaveText(["3. Three"]);

  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      document.body.dataset.measured =
        (document.body.dataset.measured ?? "") + /name = "(\w+)/.exec(message.input.level)?.[1];
      postMessage.call(this, message);
    };
  });
  workshop.write("3.toml", level("Three", 2));
  await page.setViewportSize({ width: 320, height: 640 });
  await page.reload();
  await measured(page);
  await expect(page.locator("body")).toHaveAttribute("data-measured", "Three");
  await expectNoSidewaysScroll(page);
});

test("the overview measures with the bot that the targets name, until another is chosen", async ({
  page,
  workshop,
}) => {
  await workshop.open({ "1.toml": level("One", 30, 'meta.target = "casual 40-60%"\n') });
  await expect(card(page, "One")).toContainText("Too easy");
  await expect(page.getByLabel("Win rate of")).toHaveValue("Casual");
  await page.getByLabel("Win rate of").selectOption("Random");
  await page.reload();
  await measured(page);
  await expect(page.getByLabel("Win rate of")).toHaveValue("Random");
  await card(page, "One").getByRole("link").click();
  await expect(page.locator(".studio-curve")).toContainText("Target for Casual");
});

test("levels are moved, copied, tuned and begun from the overview, and no file is renamed", async ({
  page,
  workshop,
}) => {
  await workshop.open({ "a.toml": level("A", 30), "b.toml": level("B", 9), "c.toml": level("C", 8) });
  await card(page, "C").getByRole("link").dragTo(card(page, "A"));
  await expect(titles(page)).toHaveText(["1. C", "2. A", "3. B"]);
  await card(page, "B").getByRole("link").press("Shift+ArrowLeft");
  await expect(titles(page)).toHaveText(["1. C", "2. B", "3. A"]);
  expect(workshop.read("a.toml")).toBe(level("A", 30));

  await button(page, "Move, copy or tune C").click();
  await button(page, "Duplicate").click();
  await expect(titles(page)).toHaveText(["1. C", "2. C copy", "3. B", "4. A"]);
  await button(page, "Move, copy or tune A").click();
  await page.getByLabel("Win rate wanted").fill("50");
  await button(page, "Tune").click();
  const save = page.getByRole("button", { name: /^Save it with/ });
  const moves = Number(/\d+/.exec((await save.textContent()) ?? "")?.[0]);
  await expectAccessible(page);
  await save.click();
  await expect.poll(() => workshop.read("a.toml")).toBe(level("A", moves));
  expect(moves).toBeLessThan(10);

  await button(page, "New level").click();
  await page.getByRole("button", { name: "Tap level" }).click();
  await button(page, "Save").click();
  await expect(toast(page)).toContainText("Saved");
  expect(readdirSync(workshop.folder).sort()).toEqual([
    "a.toml",
    "b.toml",
    "c-copy.toml",
    "c.toml",
    "level-5.toml",
  ]);
});

test("a shared kit changes only when the designer says so, and may show a picture", async ({
  page,
  workshop,
}) => {
  const kit = "# Ours\npiece.egg = { loose = true }\n";
  await workshop.open({ "kits/ours.toml": kit, "w/lake.toml": level("Lake", 4), "<script>.png": ICON });
  await card(page, "Lake").getByRole("link").click();
  await button(page, "Add a piece").click();
  await button(page, "Use ../kits/ours.toml").click();
  await page.getByRole("radio", { name: "Egg" }).check();
  await cell(page, 1, 1).click();
  await page.getByRole("tab", { name: "Pieces" }).click();
  const change = async (where: string) => {
    await page.getByRole("button", { name: /^Egg/ }).click();
    await page.getByLabel("How many hits").fill("2");
    await page.getByLabel("a picture in the folder").selectOption("<script>.png");
    await expect(page.locator(".studio-demo").getByRole("status")).not.toBeEmpty();
    await button(page, `Change it in ${where}`).click();
  };
  await change("this level");
  await expect(levelText(page)).toHaveValue(/layers = 2/);
  expect(workshop.read("kits/ours.toml")).toBe(kit);
  await button(page, "Undo").click();
  await change("kits/ours.toml");
  await expect.poll(() => workshop.read("kits/ours.toml")).toMatch(/^# Ours\n.*layers = 2/);
  expect(workshop.read("kits/ours.toml")).toContain('look = "<script>.png"');
  await expect(levelText(page)).not.toHaveValue(/layers/);
  await button(page, "Play").click();
  await expect(page.getByRole("button", { name: /Row 1, column 1, Egg/ })).toBeVisible();
});

test("an include that leads out is not read, and a page without the token is told why", async ({
  page,
  workshop,
}) => {
  workshop.write("../outside.toml", "piece.secret = {}\n");
  await workshop.open({ "lake.toml": level("Lake", 4, 'include = "../outside.toml"\n') });
  await page.locator(".studio-level a").click();
  await expect(page.getByRole("list", { name: "Problems" })).toContainText("inside the folder");
  await page.goto(page.url().replace(/studio\/.*/, "studio/0123"));
  await expect(page.getByText("open the address that it printed")).toBeVisible();
});
