import type { Problem, Setup } from "../../engine";
import { type Attributes, type Child, fill, h, setAttribute } from "../../ui";
import type { Editor } from "../editor";
import type { Run } from "../history";
import { problemText, sentence } from "../messages";

/** How a control reads its value from a setup, and which settings a new value changes. */
export interface Binding<Value> {
  /** The key of a level file by which the engine's problems name it. */
  key?: string;
  get(setup: Setup): Value;
  set(value: Value, setup: Setup): Partial<Setup>;
}

/** A value as text. `parse` gives `undefined` for what is no such value, and `expected` then says why. */
export interface Format<Value> {
  show(value: Value): string;
  parse(text: string): Value | undefined;
  expected: string;
}

export interface Choice<Value> {
  value: Value;
  label: string;
  picture?: Child;
}

/** The binding of one field of a setup. `goal_clear` is the file's `goal.clear`. */
export function setting<Name extends keyof Setup>(name: Name): Binding<Setup[Name]> {
  return {
    key: name.replace(/^(goal|score)_/, "$1."),
    get: (setup) => setup[name],
    set: (value) => ({ [name]: value }),
  };
}

let nextId = 0;

/** Makes controls that show the editor's level and change it. */
export class Fields {
  /** The controls follow the level until `signal` aborts. */
  constructor(
    readonly editor: Editor,
    private readonly signal?: AbortSignal,
  ) {}

  /** A part of the form that is built anew whenever what `basis` gives has changed. */
  rebuilt(basis: (setup: Setup) => unknown, build: (fields: Fields, setup: Setup) => Child): HTMLElement {
    const element = h("div", { class: "studio-part" });
    let built: { basis: string; end: AbortController } | undefined;
    this.watch((setup) => {
      const now = JSON.stringify([basis(setup), this.editor.pictures]);
      if (now === built?.basis) return;
      built?.end.abort();
      built = { basis: now, end: new AbortController() };
      fill(element, build(new Fields(this.editor, built.end.signal), setup));
    });
    return element;
  }

  input<Value>(
    label: Child,
    binding: Binding<Value>,
    format: Format<Value>,
    attributes: Attributes = {},
  ): HTMLElement {
    const input = h("input", { autocomplete: "off", ...attributes });
    const note = this.note(input);
    let run: Run = {};
    /** The value that the input last showed or set. While that stays, so does what was typed. */
    let known: string | undefined;
    let refusal: Child;
    let isRefusing = false;

    const show = (setup: Setup) => {
      const value = format.show(binding.get(setup));
      if (value !== known && !isRefusing) [input.value, known, refusal] = [value, value, undefined];
      note.show(binding.key, refusal);
    };
    /** The value goes back to what it was before the typing: `2.5` must not leave the 2 on its way. */
    const refuse = (why: Child) => {
      isRefusing = true;
      this.editor.revert(run);
      isRefusing = false;
      [known, refusal] = [this.editor.setup ? format.show(binding.get(this.editor.setup)) : undefined, why];
    };
    input.addEventListener("focus", () => {
      run = {};
    });
    input.addEventListener("input", () => {
      const { setup } = this.editor;
      if (!setup) return;
      const value = input.validity.badInput ? undefined : format.parse(input.value);
      if (value === undefined) refuse(sentence(format.expected));
      else {
        [known, refusal] = [format.show(value), undefined];
        const problem = this.editor.change(binding.set(value, setup), run);
        if (problem) refuse(problemText(problem));
      }
      note.show(binding.key, refusal);
    });
    this.editor.opened.listen(() => {
      known = undefined;
    }, this.signal);
    this.watch(show);
    return h("div", { class: "studio-field" }, h("label", { class: "field" }, label, input), note.element);
  }

  switch(label: string, binding: Binding<boolean>): HTMLElement {
    const onchange = () => this.#set(binding, input.checked, note);
    const input = h("input", { type: "checkbox", class: "switch", role: "switch", onchange });
    const note = this.note(input);
    this.watch((setup) => {
      input.checked = binding.get(setup);
      note.show(binding.key);
    });
    return h(
      "div",
      { class: "studio-field" },
      h("label", { class: "studio-switch" }, label, input),
      note.element,
    );
  }

  /** One of many. */
  select(label: string, binding: Binding<string>, choices: Choice<string>[]): HTMLElement {
    const onchange = () => this.#set(binding, input.value, note);
    const input = h(
      "select",
      { onchange },
      choices.map(({ value, label }) => h("option", { value }, label)),
    );
    const note = this.note(input);
    this.watch((setup) => {
      input.value = binding.get(setup);
      note.show(binding.key);
    });
    return h("div", { class: "studio-field" }, h("label", { class: "field" }, label, input), note.element);
  }

  /** One of a few. */
  oneOf<Value>(label: string, binding: Binding<Value>, choices: Choice<Value>[]): HTMLElement {
    const name = `studio-choice-${nextId++}`;
    return this.#group(
      label,
      "segmented",
      binding,
      choices,
      { type: "radio", name },
      {
        isOn: (value, choice) => value === choice,
        toggled: (_, choice) => choice,
      },
    );
  }

  /** Any of a few, in the order of `choices`. */
  anyOf<Value>(label: string, binding: Binding<Value[]>, choices: Choice<Value>[]): HTMLElement {
    const all = choices.map((choice) => choice.value);
    return this.#group(
      label,
      "studio-chips",
      binding,
      choices,
      { type: "checkbox" },
      {
        isOn: (values, choice) => values.includes(choice),
        toggled: (values, choice) => all.filter((each) => values.includes(each) !== (each === choice)),
      },
    );
  }

  /** A number for each of several pieces, all under one `key` of the file. */
  numbers(label: string, key: string, inputs: Child): HTMLElement {
    const group = h(
      "fieldset",
      { class: "studio-field" },
      h("legend", null, label),
      h("div", { class: "studio-collect" }, inputs),
    );
    const note = this.note(group);
    this.watch(() => note.show(key));
    group.append(note.element);
    return group;
  }

  /** Hides `element` from the levels that it means nothing to. */
  onlyIf(applies: (setup: Setup) => boolean, element: HTMLElement): HTMLElement {
    this.watch((setup) => {
      element.hidden = !applies(setup);
    });
    return element;
  }

  watch(show: (setup: Setup) => void): void {
    this.editor.watch(() => this.editor.setup && show(this.editor.setup), this.signal);
  }

  /** The place under a control for the engine's problem with its key, or for why a value was refused. */
  note(control: HTMLElement): Note {
    const element = h("p", { class: "studio-note", id: `studio-note-${nextId++}`, "aria-live": "polite" });
    setAttribute(control, "aria-describedby", element.id);
    let shown = "";
    const show = (key?: string, refusal?: Child) => {
      const about = (problem: Problem) => problem.key === key;
      const error = this.editor.errors.find(about);
      const problem = error ?? this.editor.warnings.find(about);
      const words = h("span", null, refusal ?? (problem && problemText(problem)));
      if (words.textContent === shown) return;
      shown = words.textContent ?? "";
      fill(element, shown && words);
      element.classList.toggle("error", Boolean(refusal ?? error));
      if (control.matches("input")) setAttribute(control, "aria-invalid", refusal ? true : null);
    };
    return { element, show };
  }

  #set<Value>(binding: Binding<Value>, value: Value, note: Note): void {
    const { setup } = this.editor;
    const problem = setup && this.editor.change(binding.set(value, setup));
    if (!problem) return;
    // Puts the control back as the level has it.
    this.editor.changed.tell();
    note.show(binding.key, problemText(problem));
  }

  #group<Value, Option>(
    label: string,
    look: string,
    binding: Binding<Value>,
    choices: Choice<Option>[],
    attributes: Attributes,
    rule: { isOn(value: Value, choice: Option): boolean; toggled(value: Value, choice: Option): Value },
  ): HTMLElement {
    const options = h("div", { class: look });
    const group = h("fieldset", { class: "studio-field" }, h("legend", null, label), options);
    const note = this.note(group);
    for (const choice of choices) {
      const onchange = () =>
        this.editor.setup &&
        this.#set(binding, rule.toggled(binding.get(this.editor.setup), choice.value), note);
      const input = h("input", { ...attributes, title: choice.label, onchange });
      options.append(h("label", null, choice.picture, h("span", null, choice.label), input));
      this.watch((setup) => {
        input.checked = rule.isOn(binding.get(setup), choice.value);
      });
    }
    this.watch(() => note.show(binding.key));
    group.append(note.element);
    return group;
  }
}

interface Note {
  element: HTMLElement;
  show(key?: string, refusal?: Child): void;
}
