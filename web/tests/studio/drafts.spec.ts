import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, linkTo, test } from "../support";
import { button, chooseGames, levelText, openFile, openStudio, stored, toast, WIDE } from "./support";

const named = (name: string) => `name = '${name}'\nsize = "4x4"\n`;
const DRAFT_KEY = "gemfall.save.draft:";

async function draftTitles(page: Page): Promise<string[]> {
  await page.getByRole("button", { name: /^Drafts/ }).click();
  const titles = await page.locator(".studio-draft b").allTextContents();
  await button(page, "Close").click();
  return titles.sort();
}

test.use(WIDE);

test("drafts survive a reload, unreadable text included", async ({ page }) => {
  await openStudio(page, named("One"));
  await openFile(page, "two.toml", 'size = "5x5"\n');
  await expect(toast(page)).toContainText("Opened “two”");
  await levelText(page).fill('size = "5x');
  await page.reload();
  await expect(levelText(page)).toHaveValue('size = "5x');
  expect(await draftTitles(page)).toEqual(["One", "two"]);

  await page.getByRole("button", { name: /^Drafts/ }).click();
  await button(page, "Delete two").click();
  await button(page, "Delete").click();
  await button(page, "Duplicate One").click();
  await page.reload();
  expect(await draftTitles(page)).toEqual(["One", "One copy"]);
});

test("a file opens in any encoding, and is saved under its own name", async ({ page }) => {
  await openStudio(page, named("One"));
  await openFile(page, "Café 1.toml", Buffer.from("\ufeff# né\r\nsize = '5x5'\r\n", "utf16le"));
  await expect(levelText(page)).toHaveValue("# né\nsize = '5x5'\n");
  const downloading = page.waitForEvent("download");
  await button(page, "Save").click();
  const download = await downloading;
  expect(download.suggestedFilename()).toMatch(/^Caf. 1\.toml$/);
  expect(readFileSync(await download.path(), "utf8")).toBe("# né\nsize = '5x5'\n");
});

test("a file dropped on the page becomes a draft", async ({ page }) => {
  await openStudio(page, named("One"));
  const dataTransfer = await page.evaluateHandle((text) => {
    const dropped = new DataTransfer();
    dropped.items.add(new File([text], "two.toml"));
    return dropped;
  }, named("Two"));
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expect(levelText(page)).toHaveValue(named("Two"));
  expect(await draftTitles(page)).toEqual(["One", "Two"]);
});

test("a damaged or oversized file gets a message and leaves the drafts alone", async ({ page }) => {
  await openStudio(page, named("One"));
  const before = await stored(page);
  const files: [string | Buffer, RegExp][] = [
    [`${named("Big")}#${"-".repeat(1_000_000)}`, /over 1 MB/],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 1]), /not text/],
    ['board = """\nR S\n', /Line \d/],
    ["", /board/],
  ];
  for (const [content, why] of files) {
    await openFile(page, "bad.toml", content);
    await expect(page.getByRole("dialog", { name: /bad\.toml/ })).toContainText(why);
    await button(page, "Close").click();
    expect(await stored(page)).toEqual(before);
    await expect(levelText(page)).toHaveValue(named("One"));
  }
  await openFile(page, "typo.toml", "sise = '4x4'");
  await button(page, "Open it to repair").click();
  await expect(levelText(page)).toHaveValue("sise = '4x4'");
});

test("a damaged, oversized or newer link gets a message and leaves the drafts alone", async ({ page }) => {
  await openStudio(page, named("One"));
  const before = await stored(page);
  const link = linkTo(named("Two"), { kind: "studio" });
  const links: [string, RegExp][] = [
    [link.slice(0, -4), /damaged or cut short/],
    [link.replace("v=1", "v=2"), /needs a newer Gemfall/],
    [link + "A".repeat(300_000), /too large/i],
    [link.replace(/level=.*/, "level=%00"), /damaged or cut short/],
    [linkTo("#".repeat(20_000_000), { kind: "studio" }), /too large/i],
    [linkTo("size = [", { kind: "studio" }), /cannot be read/],
  ];
  for (const [address, why] of links) {
    await page.goto("about:blank");
    await page.goto(address);
    await expect(page.getByText(why).first()).toBeVisible();
    expect(await stored(page)).toEqual(before);
  }
});

test("a stored draft that is damaged or newer is kept aside", async ({ page }) => {
  await openStudio(page, named("One"));
  const records = ['{"text":"size', '{"version":2,"text":"x","changed":1}'];
  await page.evaluate(
    ([key, records]) => {
      for (const [index, record] of records.entries()) localStorage.setItem(key + index, record);
    },
    [DRAFT_KEY, records] as const,
  );
  await page.reload();
  await expect(page.getByRole("alert").first()).toContainText("kept aside");
  expect(await draftTitles(page)).toEqual(["One"]);
  expect(Object.values(await stored(page))).toEqual(expect.arrayContaining(records));
});

test("two tabs follow each other, and never overwrite each other", async ({ page, context }) => {
  await openStudio(page, named("One"));
  const other = await context.newPage();
  // A tab that is asleep hears of no change.
  await other.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await openStudio(other);
  await levelText(other).fill(named("Shared"));
  await expect(levelText(page)).toHaveValue(named("Shared"));

  await levelText(page).fill(named("Mine"));
  await expect.poll(async () => Object.values(await stored(other)).join()).toContain("Mine");
  await levelText(other).fill(named("Theirs"));
  await expect(toast(other)).toContainText("Both versions are kept");
  for (const [tab, name] of [
    [page, "Mine"],
    [other, "Theirs"],
  ] as const) {
    await tab.reload();
    await expect(levelText(tab)).toHaveValue(named(name));
    expect(await draftTitles(tab)).toEqual(["Mine", "Theirs"]);
  }
});

test("an edit that another tab wrote over unawares is kept too", async ({ page, context }) => {
  await openStudio(page, named("One"));
  const other = await context.newPage();
  await openStudio(other);
  // Each tab has a copy of the storage, which learns of the other's writes a moment late.
  await other.evaluate(() => {
    const copy = { ...localStorage };
    const { getItem, setItem } = Storage.prototype;
    Storage.prototype.getItem = (key) => copy[key] ?? null;
    Storage.prototype.setItem = (key, value) => {
      Object.assign(Storage.prototype, { getItem, setItem });
      localStorage.setItem(key, value);
    };
  });
  await levelText(page).fill(named("Mine"));
  await levelText(other).fill(named("Theirs"));
  await expect(toast(page)).toContainText("Both versions are kept");
  await expect(levelText(page)).toHaveValue(named("Mine"));
  expect(await draftTitles(page)).toEqual(["Mine", "Theirs"]);
});

test("the open draft and the number of games are remembered", async ({ page }) => {
  await openStudio(page, named("One"));
  await openFile(page, "two.toml", named("Two"));
  await expect(levelText(page)).toHaveValue(named("Two"));
  await page.getByRole("button", { name: /^Drafts/ }).click();
  await page.locator(".studio-draft", { hasText: "One" }).click();
  await chooseGames(page, "10,000");
  await page.goto("about:blank");
  await openStudio(page);
  await expect(levelText(page)).toHaveValue(named("One"));
  await expect(page.getByLabel("10,000")).toBeChecked();
});

test("a level with no name goes by its file's, everywhere", async ({ page }) => {
  await page.goto(linkTo('size = "4x4"\n', { kind: "studio" }).replace("&level", "&file=Lake%2Etoml&level"));
  await expect(page).toHaveTitle(/^Lake ·/);
  const downloading = page.waitForEvent("download");
  await button(page, "Save").click();
  expect((await downloading).suggestedFilename()).toBe("Lake.toml");
  await button(page, "Share").click();
  await page.goto(await page.getByRole("textbox", { name: "Link to play" }).inputValue());
  await expect(page.getByRole("heading", { name: "Lake" })).toBeVisible();
});

test("a draft and a link of the first release open whole", async ({ page }) => {
  const text = '# Für Zoë\nname = "Old"\nlegend = { G = "E" }\nboard = """\nG ? X2\n? ? ?\n"""\n';
  const record = `{"text":${JSON.stringify(text)},"file":"old.toml","changed":1798200000000,"version":1}`;
  await page.addInitScript(([key, record]) => localStorage.setItem(`${key}1x9`, record), [
    DRAFT_KEY,
    record,
  ] as const);
  await openStudio(page);
  await expect(levelText(page)).toHaveValue(text);
  await page.goto("./#/studio?v=1&level=eNpTVnBOzMnlykvMTVWwVVDyScxOVeIqzqwC88wqTJW4AKcECR0");
  await expect(levelText(page)).toHaveValue('# Calm\nname = "Lake"\nsize = "6x5"\n');
});

test("with storage full, the designer is told and can work on", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await openStudio(page, named("One"));
  await expect(page.getByText("storage is full or blocked")).toBeVisible();
  await page.getByLabel("Name", { exact: true }).fill("Two");
  expect(await draftTitles(page)).toEqual(["Two"]);
});

test("a level's name is only ever text", async ({ page }) => {
  const name = "<img src=x onerror=alert(1)>../<script>";
  await openStudio(page, named(name));
  await expect(page).toHaveTitle(`${name} · Studio · Gemfall`);
  expect(await draftTitles(page)).toEqual([name]);
  const downloading = page.waitForEvent("download");
  await button(page, "Save").click();
  expect((await downloading).suggestedFilename()).toBe("img-src-x-onerror-alert-1-script.toml");
  await button(page, "Play").click();
  await expect(page.getByRole("heading", { name })).toBeVisible();
  await expect(page.locator("main img:not(.scenic), main script")).toHaveCount(0);
});
