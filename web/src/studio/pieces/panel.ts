import { kindName, pieceIcon, pieceName } from "../../art";
import type { Kind, Setup, Spawn } from "../../engine";
import { button, fill, h, iconButton } from "../../ui";
import { blankOf } from "../board/painting";
import type { Studio } from "../context";
import { conditionsOf, openSpawnRule } from "../flow/spawn";
import { saveKind } from "../folder/kits";
import { resolved } from "../folder/paths";
import { defineKind, makeKind, openAdding } from "./adding";
import { withoutKind } from "./kinds";
import { openMaker } from "./maker";
import { ICON_PX, kindRow, row } from "./rows";

/** The level's own kinds, and the rules by which pieces come in. */
export function piecesPanel(studio: Studio): HTMLElement {
  const { editor, folder, drafts } = studio;
  const [kinds, rules] = [h("ul", { class: "studio-list" }), h("ul", { class: "studio-list" })];
  const add = button({ label: "Add a piece…", icon: "plus", run: () => openAdding(studio) });
  const change = (settings: (setup: Setup) => Partial<Setup>) => {
    if (editor.setup) editor.change(settings(editor.setup));
    add.focus({ preventScroll: true });
  };

  function edit(kind: Kind) {
    const source = editor.sourceOf(kind.name);
    const kit = source && folder?.file(resolved(drafts.current.file ?? "", source) ?? "")?.path;
    const here = {
      label: source ? "Change it in this level" : "Change it",
      run: (kind: Kind) => defineKind(studio, kind),
    };
    const everywhere = folder &&
      kit && { label: `Change it in ${kit}`, run: (kind: Kind) => saveKind(folder, kit, kind) };
    const note =
      kit &&
      h(
        "p",
        { class: "notice" },
        `It comes from ${kit}, which stays as it is unless you choose to change it there, for every level.`,
      );
    openMaker(studio, { kind, kinds: editor.kinds, note, keep: everywhere ? [here, everywhere] : [here] });
  }

  function ruleRow(rule: Spawn, index: number) {
    const name = rule.piece === "rocket" ? "Rocket" : pieceName(rule.piece, editor.kinds);
    const raise = () =>
      change(({ spawn }) => ({ spawn: spawn.toSpliced(index, 1).toSpliced(index - 1, 0, rule) }));
    const up = index > 0 && iconButton("down", `Try the rule for ${name} sooner`, raise);
    if (up) up.classList.add("upside-down");
    return row(
      pieceIcon(rule.piece === "rocket" ? "-" : rule.piece, ICON_PX, false, editor.kinds),
      name,
      conditionsOf(rule),
      () => openSpawnRule(studio, { index }),
      up,
      iconButton("trash", `Remove the rule for ${name}`, () =>
        change(({ spawn }) => ({ spawn: spawn.toSpliced(index, 1) })),
      ),
    );
  }

  function show() {
    const remove = (kind: Kind) =>
      !editor.sourceOf(kind.name) &&
      iconButton("trash", `Remove ${kindName(kind)}`, () =>
        change((setup) => withoutKind(setup, kind.name, blankOf(setup))),
      );
    fill(
      kinds,
      editor.kinds.map((kind) => kindRow(kind, () => edit(kind), remove(kind))),
    );
    fill(rules, editor.setup?.spawn.map(ruleRow));
  }

  const form = h(
    "fieldset",
    { class: "studio-form studio-pieces", "aria-label": "Pieces" },
    h(
      "div",
      null,
      h("h3", null, "This level's pieces"),
      kinds,
      h("p", { class: "soft" }, "Only the base pieces so far. Each one that you add becomes a brush."),
      h(
        "div",
        { class: "studio-pair" },
        add,
        button({ label: "Make one…", icon: "wand", run: () => makeKind(studio) }),
      ),
    ),
    h(
      "div",
      null,
      h("h3", null, "What comes in"),
      rules,
      h("p", { class: "soft" }, "Only gems so far. For a rule at some entries alone, use Spawn under Flow."),
      button({ label: "Add a rule for every entry…", icon: "plus", run: () => openSpawnRule(studio, {}) }),
    ),
  );
  editor.watchPart(() => [editor.kinds, editor.setup?.spawn, editor.pictures], show);
  editor.watch(() => {
    form.disabled = !editor.setup;
  });
  return form;
}
