import { setTitle } from "../app/boss";
import { go } from "../app/router";
import { button, h, icon, iconButton, setText } from "../ui";
import type { Studio } from "./context";
import { Drafts, titleOf } from "./drafts/drafts";
import { saveFile } from "./drafts/files";
import { openLibrary } from "./drafts/library";
import { openShare } from "./drafts/share";
import { openHelp } from "./help";
import { openGenerate } from "./puzzle/generate";

export function nameTab(draft: string): void {
  setTitle(`${draft} · Studio`);
}

export function header(studio: Studio, actions: { play(): void; solve(): void }): HTMLElement {
  const { editor, drafts, folder, level } = studio;
  const title = h("b");

  let name: string | undefined;
  editor.opened.listen(() => {
    name = undefined;
  });
  editor.watch(() => {
    name = editor.setup?.name ?? name;
    if (setText(title, titleOf(drafts.current, name))) nameTab(titleOf(drafts.current, name));
  });

  const [place, saved] = [h("span", null, "Drafts"), h("span")];
  const showSaved = () => {
    if (!level) return;
    setText(place, level.current.file);
    setText(saved, level.isSaved ? " · saved" : " · not saved");
    saved.classList.toggle("unsaved", !level.isSaved);
  };
  editor.watch(showSaved);
  level?.saved.listen(showSaved);
  const leave = () => go(folder?.route() ?? "/");

  /** On a narrow screen only the icon shows. */
  const compact = (element: HTMLElement) => {
    element.title = element.textContent ?? "";
    return element;
  };
  return h(
    "div",
    { class: "studio-header" },
    iconButton("back", folder ? "All levels" : "Home", leave),
    h("h1", null, "Studio"),
    h(
      "button",
      {
        type: "button",
        class: "studio-current",
        "aria-haspopup": folder ? null : "dialog",
        onclick: () => (drafts instanceof Drafts ? openLibrary(studio, drafts) : leave()),
      },
      icon("folder"),
      h("span", null, h("small", null, place, saved), " ", title),
      !folder && icon("down"),
    ),
    h(
      "div",
      { class: "studio-actions" },
      compact(button({ label: "Help", icon: "help", look: "quiet", run: () => openHelp(studio) })),
      compact(
        button({
          label: "Save",
          icon: folder ? "check" : "download",
          look: "quiet",
          run: () => saveFile(studio),
        }),
      ),
      compact(button({ label: "Share", icon: "link", look: "quiet", run: () => openShare(studio) })),
    ),
    h(
      "div",
      { class: "studio-actions main" },
      button({ label: "Generate", icon: "wand", run: () => openGenerate(studio) }),
      button({ label: "Solve", icon: "route", run: actions.solve }),
      button({ label: "Play", icon: "play", look: "primary", run: actions.play }),
    ),
  );
}
