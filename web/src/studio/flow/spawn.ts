import { count } from "../../app/words";
import { kindName, pieceName } from "../../art";
import type { Setup, Spawn } from "../../engine";
import { button, fill, h } from "../../ui";
import type { Studio } from "../context";
import { numberInput, select } from "../form/controls";
import { GEMS } from "../form/formats";
import { problemText } from "../messages";

/** When a rule applies, in words: "at 2 entries · 4 in all". */
export function conditionsOf({ at, total, max, every, chance }: Spawn): string {
  return [
    at ? `at ${count(at.length, "entry", "entries")}` : "at every entry",
    total !== null && `${total} in all`,
    max !== null && `${max} at once`,
    every !== null && `every ${count(every, "move")}`,
    chance !== null && `${chance}% of the time`,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** The dialog for the rule at `index`, or for a new one `at` some entries; with none, at all of them. */
export function openSpawnRule(
  { editor, voice }: Studio,
  { index, at = [] }: { index?: number; at?: readonly number[] },
  onDone?: () => void,
): void {
  const { setup } = editor;
  if (!setup) return;
  const pieces: [string, string][] = [
    ...editor.kinds.filter((kind) => kind.loose).map((kind): [string, string] => [kind.name, kindName(kind)]),
    ["rocket", "Rocket"],
    ...["C", "*", "@", ...GEMS].map((cell): [string, string] => [cell, pieceName(cell)]),
  ];
  const fresh = { piece: pieces[0]?.[0] ?? "C", at: at.length ? [...at] : null };
  const rule: Spawn = {
    ...fresh,
    total: null,
    max: null,
    every: null,
    chance: null,
    ...setup.spawn[index ?? -1],
  };
  const trouble = h("div", { class: "studio-trouble", role: "alert" });
  const condition = (label: string, key: "total" | "max" | "every" | "chance", max?: number) =>
    numberInput(label, rule[key], { min: 1, max, placeholder: "Any" }, (value) => {
      rule[key] = value;
    });

  function onsubmit(event: Event) {
    event.preventDefault();
    const spawn: Setup["spawn"] = editor.setup?.spawn ?? [];
    const problem = editor.change({
      spawn: index === undefined ? [...spawn, rule] : spawn.with(index, rule),
    });
    if (problem) return fill(trouble, problemText(problem));
    dialog.close();
    onDone?.();
    voice.toast("The rule is listed under Pieces.");
  }

  const submit = button({
    label: index === undefined ? "Add the rule" : "Change the rule",
    look: "primary",
    run() {},
  });
  submit.type = "submit";
  const where = rule.at ? `at the chosen ${rule.at.length > 1 ? "entries" : "entry"}` : "at every entry";
  const dialog = voice.dialog(
    "What comes in?",
    h(
      "form",
      { class: "studio-generate", onsubmit },
      h(
        "p",
        { class: "soft" },
        `It takes the place of a new gem ${where}, whenever all these numbers allow.`,
      ),
      select("Piece", pieces, rule.piece, (piece) => Object.assign(rule, { piece })),
      h(
        "div",
        { class: "studio-pair" },
        condition("How many in all", "total"),
        condition("Most on the board at once", "max"),
        condition("Moves from one to the next", "every"),
        condition("Chance, in percent", "chance", 100),
      ),
      trouble,
      submit,
    ),
  );
}
