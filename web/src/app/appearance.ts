import type { PlaySettings } from "../play/options";
import { settings, settingsChanged } from "../store/settings";
import { changedElsewhere } from "../store/storage";
import { setAttribute } from "../ui";

const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");

/** The settings for a game of a level that does, or does not, leave nothing to chance. */
export function playSettings(isPuzzle: boolean): PlaySettings {
  const { sound, letters, motion, speed, autoHint } = settings();
  return {
    sound,
    speed,
    autoHint,
    letters: letters === "puzzles" ? isPuzzle : letters === "always",
    reducedMotion: motion === "system" ? prefersStillness.matches : motion === "reduced",
  };
}

/** Keeps the page's theme and motion in step with the settings, in this tab and others. */
export function followSettings(): void {
  const apply = () => {
    const { theme, motion } = settings();
    setAttribute(document.documentElement, "data-theme", theme === "system" ? null : theme);
    setAttribute(document.documentElement, "data-motion", motion === "system" ? null : motion);
    const colour = getComputedStyle(document.documentElement).backgroundColor;
    setAttribute(document.querySelector("meta[name=theme-color]") ?? document.head, "content", colour);
  };
  apply();
  settingsChanged.listen(apply);
  changedElsewhere.listen((key) => (key === null || key.startsWith("settings:")) && settingsChanged.tell());
  for (const query of [prefersStillness, matchMedia("(prefers-color-scheme: dark)")]) {
    query.addEventListener("change", () => settingsChanged.tell());
  }
}
