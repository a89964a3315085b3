// The parts of the form that name a level's own kinds.

import { kindName, pieceIcon, tokenFor } from "../../art";
import type { Kind, Setup } from "../../engine";
import { type Child, h } from "../../ui";
import { gathered, namesUsed, tokenOf } from "../pieces/kinds";
import { type Binding, type Fields, setting } from "./fields";
import { optional, whole } from "./formats";

const ICON_PX = 24;
const BASE_SPECIALS = { rocket: "Rocket", bomb: "Bomb", prism: "Prism" };
/** The matches that can make a special. Beside each is what `specials` has it make. */
const MATCHES: Record<Setup["mode"], [key: string, label: string, base?: keyof typeof BASE_SPECIALS][]> = {
  swap: [
    ["four", "A line of four makes", "rocket"],
    ["five", "A line of five makes", "prism"],
    ["cross", "An L or a T makes", "bomb"],
    ["square", "A square makes"],
  ],
  tap: [
    ["5", "A group of 5 makes", "rocket"],
    ["7", "A group of 7 makes", "bomb"],
    ["9", "A group of 9 makes", "prism"],
  ],
};

/** How many of one thing a goal collects. */
export function wanted(list: "goal_collect" | "goal_collect_kinds", thing: string): Binding<number | null> {
  return {
    get: (setup) => new Map<string, number>(setup[list]).get(thing) ?? null,
    set(needs, setup) {
      const parts = new Map<string, number>(setup[list]);
      if (needs === null) parts.delete(thing);
      else parts.set(thing, needs);
      return { [list]: [...parts] };
    },
  };
}

export function wantedInput(
  fields: Fields,
  binding: Binding<number | null>,
  token: string,
  name: string,
): HTMLElement {
  const label = [
    pieceIcon(token, ICON_PX, false, fields.editor.kinds),
    h("span", { class: "visually-hidden" }, `Collect ${name}`),
  ];
  const attributes = { type: "number", inputmode: "numeric", min: 1, placeholder: "–", title: name };
  return fields.input(label, binding, optional(whole()), attributes);
}

/** The kinds that are in play. A goal is offered for no other, though a kit may have dozens. */
function inPlay(setup: Setup): Kind[] {
  const used = gathered([], namesUsed(setup), setup.kinds);
  return setup.kinds.filter((kind) => used.includes(kind));
}

export function kindsToCollect(fields: Fields): Child {
  const named = (setup: Setup) => [
    ...inPlay(setup).map((kind) => [kind.name, tokenOf(kind), kindName(kind)] as const),
    ...setup.goal_collect_kinds
      .filter(([name]) => tokenFor(name) !== name)
      .map(([name]) => [name, tokenFor(name), name] as const),
  ];
  return fields.rebuilt(
    (setup) => [named(setup), inPlay(setup)],
    (fields, setup) =>
      named(setup).map(([name, token, label]) =>
        wantedInput(fields, wanted("goal_collect_kinds", name), token, label),
      ),
  );
}

export function kindsToRemove(fields: Fields): Child {
  const named = (setup: Setup) => [
    ...inPlay(setup)
      .filter(
        (kind) => (!kind.endless && kind.role !== "special") || setup.goal_remove_kinds.includes(kind.name),
      )
      .map((kind) => [kind.name, kindName(kind), tokenOf(kind)] as const),
    ...(setup.flow.walls.some((wall) => wall.includes(":")) || setup.goal_remove_kinds.includes("walls")
      ? [["walls", "Walls", "wall2"] as const]
      : []),
  ];
  return fields.rebuilt(
    (setup) => [named(setup), inPlay(setup)],
    (fields, setup) => {
      const choices = named(setup).map(([value, label, token]) => ({
        value,
        label,
        picture: pieceIcon(token, ICON_PX, false, setup.kinds),
      }));
      if (choices.length === 0) return undefined;
      const group = fields.anyOf("Remove all of this level's pieces", setting("goal_remove_kinds"), choices);
      group.classList.add("studio-removals", "own");
      return group;
    },
  );
}

/** Which special each match makes, for a level that has specials of its own or says so already. */
export function makes(fields: Fields): Child {
  const specials = () => fields.editor.kinds.filter((kind) => kind.role === "special");
  const matchesOf = ({ mode, makes }: Setup) => [
    ...MATCHES[mode],
    ...makes
      .filter(([key]) => !MATCHES[mode].some(([each]) => each === key))
      .map(([key]) => [key, `A group of ${key} makes`] as const),
  ];
  const made = (setup: Setup) =>
    new Map([
      ...MATCHES[setup.mode].flatMap(([key, , base]) => (base && setup[base] ? [[key, base] as const] : [])),
      ...setup.makes,
    ]);
  const binding = (key: string): Binding<string> => ({
    get: (setup) => made(setup).get(key) ?? "",
    set: (name, setup) => ({
      rocket: false,
      bomb: false,
      prism: false,
      makes: [...made(setup).set(key, name)].filter(([, name]) => name),
    }),
  });
  return fields.rebuilt(
    (setup) => [specials().map(kindName), matchesOf(setup), specials().length + setup.makes.length > 0],
    (fields, setup) => {
      const own = specials().map((kind) => [kind.name, kindName(kind)] as const);
      const choices = [["", "Nothing"] as const, ...Object.entries(BASE_SPECIALS), ...own].map(
        ([value, label]) => ({ value, label }),
      );
      const selects = matchesOf(setup).map(([key, label]) => fields.select(label, binding(key), choices));
      return own.length + setup.makes.length > 0 && h("div", { class: "studio-pair" }, selects);
    },
  );
}
