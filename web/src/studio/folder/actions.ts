import { count } from "../../app/words";
import { type BotKind, run, type Setup } from "../../engine";
import { button, fill, h, setAttribute } from "../../ui";
import { BOT_NAMES, interval, winRate } from "../difficulty/words";
import { copyName } from "../drafts/drafts";
import { rewriteLevel } from "../engine";
import { failureText, type Voice } from "../messages";
import { titleOfEntry } from "./card";
import type { FolderFile } from "./client";
import { type Entry, measureOf } from "./findings";
import type { Folder } from "./folder";

const TUNING_GAMES = 500;

/** What the overview lends to the things that can be done to a level. */
export interface Bench {
  folder: Folder;
  voice: Voice;
  signal: AbortSignal;
  /** Scrolls to a level, and puts the focus on it. */
  reveal(path: string): void;
}

/** The notes of a level that stands between two others, of which one may be missing. */
function placed({ meta }: Setup, before?: FolderFile, after?: FolderFile): Setup["meta"] {
  const { beside, offset } = (before ?? after)?.place ?? { beside: "", offset: 0 };
  const next = after?.place.beside === beside ? after.place.offset : offset + 2;
  const own = before ? (offset + next) / 2 : offset - 1;
  return [...new Map(meta).set("order", `${beside} ${own < 0 ? "" : "+"}${own}`)];
}

/** Moves a level to the place `index` in the game, by a note in its own file alone. */
export async function moveLevel(
  { folder, voice, reveal }: Bench,
  path: string,
  index: number,
): Promise<void> {
  const others = folder.levels.filter((level) => level.path !== path);
  if (index < 0 || index > others.length || folder.levels[index]?.path === path) return;
  try {
    await folder.amend(path, (setup) => ({ meta: placed(setup, others[index - 1], others[index]) }));
    voice.toast(`${path} is now level ${folder.levels.findIndex((level) => level.path === path) + 1}.`);
    reveal(path);
  } catch (error) {
    voice.fail(`${path} cannot be moved`, error);
  }
}

async function duplicate({ folder, voice, reveal }: Bench, entry: Entry): Promise<void> {
  const { levels } = folder;
  const index = levels.findIndex((level) => level.path === entry.path);
  const [file, { setup }] = [folder.file(entry.path), folder.inspect(entry.path)];
  try {
    if (!file || !setup) throw new Error("its text has an error; open it, and mend that first");
    const name = copyName(titleOfEntry(entry), (name) =>
      levels.some(({ path }) => folder.inspect(path).setup?.name === name),
    );
    const path = folder.freePath(entry.path.replace(/(-copy(-\d+)?)?\.toml$/i, "-copy.toml"));
    const copy = { ...setup, name, meta: placed(setup, levels[index], levels[index + 1]) };
    await folder.write(path, { text: rewriteLevel(file.text, copy, folder.loader(path)) });
    voice.toast(`The copy is ${path}.`);
    reveal(path);
  } catch (error) {
    voice.fail(`${entry.path} cannot be copied`, error);
  }
}

/** A number, and the button that acts on it. */
function asking(
  label: string,
  attributes: object,
  action: string,
  act: (number: number) => void,
): HTMLFormElement {
  const input = h("input", { type: "number", inputmode: "numeric", required: true, min: 1, ...attributes });
  const submit = button({ label: action, run() {} });
  submit.type = "submit";
  const onsubmit = (event: Event) => {
    event.preventDefault();
    act(input.valueAsNumber);
  };
  return h("form", { class: "studio-link", onsubmit }, h("label", { class: "field" }, label, input), submit);
}

/** The dialog in which a level is moved, copied or tuned. */
export function openActions(bench: Bench, entry: Entry, shown: BotKind): void {
  const { folder, voice } = bench;
  const { path } = entry;
  const { target, whole, setup } = folder.inspect(path);
  const bot = target?.bot ?? shown;
  const closed = new AbortController();
  const outcome = h("div", { class: "studio-generate", role: "status" });

  async function tune(wanted: number) {
    if (outcome.ariaBusy) return;
    setAttribute(outcome, "aria-busy", true);
    fill(outcome, h("p", { class: "notice" }, "Trying move limits… Close this to stop."));
    try {
      const job = {
        level: whole ?? folder.file(path)?.text ?? "",
        bot,
        rate: wanted / 100,
        games: TUNING_GAMES,
      };
      const { moves, win_rate, win_rate_interval } = await run(
        "tune",
        job,
        AbortSignal.any([bench.signal, closed.signal]),
      );
      const found = `With ${count(moves, "move")}, ${BOT_NAMES[bot]} wins ${winRate(win_rate)} (${interval(win_rate_interval)}).`;
      fill(
        outcome,
        h(
          "p",
          { class: "notice" },
          found,
          ` It now has ${setup?.moves ? count(setup.moves, "move") : "no limit"}.`,
        ),
        moves !== setup?.moves &&
          button({ label: `Save it with ${count(moves, "move")}`, look: "primary", run: () => save(moves) }),
      );
    } catch (error) {
      fill(outcome, h("div", { class: "studio-trouble" }, failureText(error)));
    }
    setAttribute(outcome, "aria-busy", null);
  }

  async function save(moves: number) {
    try {
      await folder.amend(path, () => ({ moves }));
      dialog.close();
      bench.reveal(path);
      voice.toast(`Saved ${path} with ${count(moves, "move")}.`);
    } catch (error) {
      fill(outcome, h("div", { class: "studio-trouble" }, failureText(error)));
    }
  }

  const thenClose = (act: () => void) => {
    dialog.close();
    act();
  };
  const number = folder.levels.findIndex((level) => level.path === path) + 1;
  const aim = Math.round((target?.aim ?? measureOf(entry)?.[0] ?? 0.5) * 100) || 50;
  const body = [
    h("p", { class: "soft" }, path),
    asking("Place in the game", { max: folder.levels.length, value: number }, "Move", (to) =>
      thenClose(() => moveLevel(bench, path, to - 1)),
    ),
    asking(`Win rate wanted of ${BOT_NAMES[bot]}, in percent`, { max: 100, value: aim }, "Tune", tune),
    outcome,
    button({ label: "Duplicate", icon: "copy", run: () => thenClose(() => duplicate(bench, entry)) }),
  ];
  const dialog = voice.dialog(titleOfEntry(entry), body, undefined, () => closed.abort());
}
