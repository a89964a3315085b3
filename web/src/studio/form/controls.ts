// Controls for a value that is not (yet) the level's, as in a dialog. Those of the level are in fields.ts.

import { type Attributes, h } from "../../ui";

export type Option<Value> = readonly [value: Value, label: string];

/** One of many. A `value` that is none of the options is offered too, as `other`. */
export function select<Value>(
  label: string,
  options: readonly Option<Value>[],
  value: Value,
  choose: (value: Value) => void,
  other = "As written",
): HTMLElement {
  const isChosen = ([each]: Option<Value>) => JSON.stringify(each) === JSON.stringify(value);
  const all = options.some(isChosen) ? options : [...options, [value, other] as const];
  const onchange = () => {
    const option = all[input.selectedIndex];
    if (option) choose(option[0]);
  };
  const input = h(
    "select",
    { onchange },
    all.map((option) => h("option", { selected: isChosen(option) }, option[1])),
  );
  return h("label", { class: "field" }, label, input);
}

export function checkbox(label: string, checked: boolean, set: (checked: boolean) => void): HTMLElement {
  const input = h("input", {
    type: "checkbox",
    class: "switch",
    role: "switch",
    checked,
    onchange: () => set(input.checked),
  });
  return h("label", { class: "studio-switch" }, label, input);
}

/** A whole number, or `null` for an empty field. While it holds neither, nothing is set. */
export function numberInput(
  label: string,
  value: number | null,
  attributes: Attributes,
  set: (value: number | null) => void,
): HTMLElement {
  const oninput = () => input.validity.valid && set(input.value === "" ? null : input.valueAsNumber);
  const input = h("input", {
    type: "number",
    inputmode: "numeric",
    value,
    oninput,
    ...attributes,
    max: attributes.max ?? 1_000_000,
  });
  return h("label", { class: "field" }, label, input);
}
