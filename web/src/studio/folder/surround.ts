import { go } from "../../app/router";
import { button, confirmDialog, fill, h, icon, iconButton } from "../../ui";
import { starterButtons } from "../drafts/library";
import { row } from "../pieces/rows";
import type { Bench } from "./actions";
import { startLevel } from "./document";
import { openKit } from "./kits";

export function overviewHeader({ folder, voice }: Bench): HTMLElement {
  function openStarters() {
    const dialog = voice.dialog("New level", [
      starterButtons((text) => {
        dialog.close();
        startLevel(folder, text, `level-${folder.levels.length + 1}.toml`);
      }),
      h("p", { class: "soft" }, "It gets its file when you save it."),
    ]);
  }
  function openHandOver() {
    const step = (words: string, command?: string) =>
      h("li", null, words, command && h("code", null, command));
    voice.dialog(
      "Hand it to testers",
      h(
        "ol",
        { class: "studio-causes studio-steps" },
        step("Write the saved levels as a site:", "gemfall export FOLDER --out site"),
        step("Put it on any static host. It plays offline, and sends nothing anywhere."),
        step("Each tester presses Results, and passes you the file."),
        step("Find the bot that plays as they do:", "gemfall calibrate results/*.json FOLDER"),
      ),
    );
  }
  const handOver = button({ label: "To testers", icon: "share", look: "quiet", run: openHandOver });
  handOver.title = "To testers";
  return h(
    "div",
    { class: "studio-header" },
    h("h1", null, h("small", null, "Studio"), " ", folder.listing.name),
    h(
      "div",
      { class: "studio-actions" },
      handOver,
      button({ label: "New level", icon: "plus", look: "primary", run: openStarters }),
    ),
  );
}

/** What the folder has besides its saved levels: new ones, kits, and files that were passed over. */
export function sideLists(bench: Bench): HTMLElement {
  const { folder, signal } = bench;
  const element = h("div", { class: "studio-sides" });
  const section = (title: string, rows: HTMLElement[]) =>
    rows.length > 0 && h("section", null, h("h2", null, title), h("ul", { class: "studio-list" }, rows));

  function unborn(path: string) {
    async function discard() {
      if (
        !(await confirmDialog(
          "Discard this level?",
          h("p", null, `${path} has no file, and will be gone.`),
          "Discard",
        ))
      )
        return;
      folder.keep(path, undefined);
      show();
    }
    return row(
      icon("pencil"),
      path,
      "Only in this browser",
      () => go(folder.route(path)),
      iconButton("trash", `Discard ${path}`, discard),
    );
  }

  function show() {
    fill(
      element,
      folder.levels.length === 0 &&
        h("p", { class: "notice" }, "This folder has no level yet. Press New level to make the first."),
      section("Not yet saved", folder.unborn.map(unborn)),
      section(
        "Kits",
        folder.kits.map(({ path }) =>
          row(icon("puzzle"), path, "Pieces that levels share", () => openKit(bench, path)),
        ),
      ),
      section(
        "Left out",
        folder.listing.left_out.map((words) => h("li", { class: "soft" }, words)),
      ),
      h(
        "p",
        { class: "studio-small" },
        "Bots are not people: use their win rates to compare levels. Drag a level to move it.",
      ),
    );
  }
  show();
  folder.changed.listen(show, signal);
  return element;
}
