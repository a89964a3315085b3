import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from "../support";
import { pressBossKey } from "../support/player";
import { allGamesPlayed, button, cell, chooseGames, levelText, openStudio, WIDE } from "./support";

const LEVEL = `# Every colour of the text
name = "Look"
moves = 2
board = """
# R S E T
? ? A ? ?
? ? ? ? ?
? X ? ? ?
"""
[goal]
remove = ["crates"]
`;

for (const colorScheme of ["light", "dark"] as const) {
  test.describe(`in the ${colorScheme} theme`, () => {
    test.use({ colorScheme, reducedMotion: "reduce", ...WIDE });

    test("axe finds nothing in any state", async ({ page }) => {
      await openStudio(page, LEVEL);
      await chooseGames(page, "100");
      await allGamesPlayed(page);
      await page.getByRole("switch", { name: "Heat map" }).check();
      for (const section of await page.locator(".studio-form summary").all()) await section.click();
      await expectAccessible(page);

      for (const name of [/^Drafts/, /^Help/, /^Share/, /^Generate/, /^Paste a grid/, /^Add a piece$/]) {
        await page.getByRole("button", { name }).click();
        await expectAccessible(page);
        await button(page, "Close").click();
      }
      await button(page, "Solve").click();
      await expect(button(page, "Next move")).toBeVisible();
      await expectAccessible(page);
      await button(page, "Play").click();
      await expectAccessible(page);
      await button(page, "Back to the studio").click();

      for (const faulty of [LEVEL.replace("crates", "ice"), LEVEL.replace("moves", "mvoes")]) {
        await levelText(page).fill(faulty);
        await expectAccessible(page);
      }
    });
  });
}

test.describe("on the narrowest phone", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 640 } });

  test("every panel fits, and axe finds nothing", async ({ page }) => {
    await openStudio(page, LEVEL.replace("Look", "Long".repeat(30)));
    for (const name of ["Pieces", "Text", "Difficulty", "Settings"]) {
      await page.getByRole("tab", { name }).tap();
      await expectNoSidewaysScroll(page);
      await expectAccessible(page);
    }
  });
});

test("the boss key hides the studio, and gives it back as it was", async ({ page }) => {
  await openStudio(page, LEVEL);
  await cell(page, 3, 3).click();
  const painted = await levelText(page).inputValue();
  await pressBossKey(page);
  await expect(page).not.toHaveTitle(/Gemfall|Look/);
  for (const key of ["x", "Control+z"]) await page.keyboard.press(key);
  await pressBossKey(page);
  await expect(page).toHaveTitle("Look · Studio · Gemfall");
  await expect(cell(page, 3, 3)).toBeFocused();
  await expect(levelText(page)).toHaveValue(painted);
});
