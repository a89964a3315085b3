import { boardPicture } from "../../art";
import { builtinNames, builtinText } from "../../engine";
import { button, confirmDialog, fill, h, icon, iconButton } from "../../ui";
import { positionOf } from "../board/painting";
import type { Studio } from "../context";
import { inspectLevel } from "../engine";
import { type Draft, type Drafts, titleOf } from "./drafts";
import { chooseFile } from "./files";
import { STARTERS, type Starter } from "./starters";

const PICTURE_PX = 52;
const WHEN = new Intl.DateTimeFormat("en-GB", {
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "numeric",
});

export function starterButtons(start: (text: string) => void): HTMLElement {
  const starter = ({ title, summary, text }: Starter) =>
    h(
      "button",
      { type: "button", class: "studio-starter", onclick: () => start(text) },
      icon("plus"),
      h("b", null, title),
      h("small", null, summary),
    );
  return h("div", { class: "studio-starters" }, STARTERS.map(starter));
}

/** The dialog that lists the drafts and starts new ones. */
export function openLibrary(studio: Studio, drafts: Drafts): void {
  const { voice } = studio;
  const list = h("ul", { class: "studio-drafts" });
  const thenClose = (run: () => void) => () => {
    dialog.close();
    run();
  };

  function item(draft: Draft) {
    const { setup } = inspectLevel(draft.text);
    const title = titleOf(draft, setup?.name);
    const about = setup ? `${setup.width} × ${setup.height}` : "Has errors";
    async function erase() {
      const warning = h("p", null, `“${title}” will be gone from this browser. Files that you saved stay.`);
      if (!(await confirmDialog("Delete this draft?", warning, "Delete"))) return;
      drafts.delete(draft.id);
      showList();
      list.querySelector("button")?.focus();
    }
    return h(
      "li",
      null,
      h(
        "button",
        {
          type: "button",
          class: "studio-draft",
          "aria-current": draft.id === drafts.current.id,
          onclick: thenClose(() => drafts.open(draft.id)),
        },
        h(
          "span",
          { class: "studio-draft-picture" },
          setup ? boardPicture(positionOf(setup), PICTURE_PX) : icon("warning"),
        ),
        h("b", null, title),
        h("small", null, `${about} · ${WHEN.format(draft.changed)}`),
      ),
      iconButton(
        "copy",
        `Duplicate ${title}`,
        thenClose(() => {
          drafts.duplicate(draft);
          voice.toast(`You are now editing a copy of “${title}”.`);
        }),
      ),
      iconButton("trash", `Delete ${title}`, erase),
    );
  }

  const showList = () => fill(list, drafts.all().map(item));
  const builtin = h(
    "select",
    null,
    builtinNames().map((name) => h("option", null, name)),
  );
  showList();
  const dialog = voice.dialog("Drafts", [
    starterButtons((text) => thenClose(() => drafts.add(text))()),
    h(
      "div",
      { class: "studio-link" },
      h("label", { class: "field" }, "Start from a built-in level", builtin),
      button({ label: "Copy it", run: thenClose(async () => drafts.add(await builtinText(builtin.value))) }),
    ),
    button({ label: "Open a file…", icon: "upload", run: thenClose(() => chooseFile(studio)) }),
    h("h3", null, "In this browser"),
    list,
  ]);
}
