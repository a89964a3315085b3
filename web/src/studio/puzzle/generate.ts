import { count } from "../../app/words";
import { run } from "../../engine";
import { button, fill, h, setAttribute } from "../../ui";
import type { Studio } from "../context";
import { failureText } from "../messages";

/** The last request, so that the next starts from it. */
const wish = { width: 5, height: 5, colors: 5, moves: 4, mode: "swap", goal: "clear" } as {
  width: number;
  height: number;
  colors: number;
  moves: number;
  mode: "swap" | "tap";
  goal: "clear" | "empty";
};
const SEEDS = 100_000;

/** The dialog that makes a puzzle with one shortest route, as a new draft. */
export function openGenerate({ drafts, voice, signal }: Studio): void {
  const closed = new AbortController();
  const outcome = h("div", { role: "status" });
  const seed = h("input", { type: "number", min: 0, max: Number.MAX_SAFE_INTEGER, placeholder: "Any" });
  const submit = button({ label: "Generate", icon: "wand", look: "primary", run() {} });
  submit.type = "submit";

  function number(label: string, name: "width" | "height" | "colors" | "moves", min: number, max: number) {
    const onchange = () => {
      if (input.validity.valid) wish[name] = input.valueAsNumber;
    };
    const input = h("input", { type: "number", required: true, min, max, value: wish[name], onchange });
    return h("label", { class: "field" }, label, input);
  }

  function oneOf<Name extends "mode" | "goal">(
    label: string,
    name: Name,
    labels: Record<(typeof wish)[Name], string>,
  ) {
    const options = Object.entries<string>(labels).map(([value, text]) => {
      const onchange = () => Object.assign(wish, { [name]: value });
      return h(
        "label",
        null,
        text,
        h("input", { type: "radio", name, checked: value === wish[name], onchange }),
      );
    });
    return h(
      "fieldset",
      { class: "studio-field" },
      h("legend", null, label),
      h("div", { class: "segmented" }, options),
    );
  }

  async function onsubmit(event: Event) {
    event.preventDefault();
    if (submit.ariaDisabled === "true") return;
    setAttribute(submit, "aria-disabled", true);
    fill(outcome, h("p", { class: "notice" }, "Trying boards and proving routes… Close this to stop."));
    try {
      const request = { ...wish, seed: seed.value ? seed.valueAsNumber : Math.floor(Math.random() * SEEDS) };
      const { text, difficulty } = await run("generate", request, AbortSignal.any([signal, closed.signal]));
      dialog.close();
      drafts.add(text);
      voice.toast(
        `A new draft, of difficulty ${difficulty.rating.toFixed(1)}: one of its ${count(difficulty.lines, "line")} of play wins.`,
      );
    } catch (error) {
      fill(outcome, h("div", { class: "studio-trouble" }, failureText(error)));
      setAttribute(submit, "aria-disabled", null);
    }
  }

  const form = h(
    "form",
    { class: "studio-generate", onsubmit },
    h(
      "p",
      { class: "soft" },
      "A puzzle with nothing left to chance and exactly one shortest route, proved by the solver.",
    ),
    h(
      "div",
      { class: "studio-pair" },
      number("Columns", "width", 1, 16),
      number("Rows", "height", 1, 16),
      number("Colours", "colors", 2, 8),
      number("Moves", "moves", 1, 20),
    ),
    oneOf("Goal", "goal", { clear: "Clear the most", empty: "Empty the board" }),
    h(
      "div",
      { class: "studio-pair" },
      oneOf("Mode", "mode", { swap: "Swap", tap: "Tap" }),
      h("label", { class: "field" }, "Seed", seed),
    ),
    outcome,
    submit,
  );
  const dialog = voice.dialog("Generate a puzzle", form, undefined, () => closed.abort());
}
