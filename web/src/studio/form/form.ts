import { pieceIcon, pieceName } from "../../art";
import type { Removal, Setup } from "../../engine";
import { type Child, h } from "../../ui";
import type { Editor } from "../editor";
import { type Binding, type Choice, Fields, setting } from "./fields";
import { GEMS, LARGE, optional, QUEUE, STARS, TEXT, whole } from "./formats";
import { kindsToCollect, kindsToRemove, makes, wanted, wantedInput } from "./kinds";

const ICON_PX = 24;
const NUMBER = { type: "number", min: 0, inputmode: "numeric" };
const OPTIONAL = { ...NUMBER, min: 1, placeholder: "None" };
const SPECIALS = ["rocket", "bomb", "prism"] as const;
type Made = (typeof SPECIALS)[number];

const choices = <Value extends string>(labels: Record<Value, string>) =>
  Object.entries<string>(labels).map(([value, label]) => ({ value: value as Value, label }));
const pictured = <Value>(value: Value, label: string, piece: string): Choice<Value> => ({
  value,
  label,
  picture: pieceIcon(piece, ICON_PX),
});
const pair = (...fields: Child[]) => h("div", { class: "studio-pair" }, fields);
const folded = (title: string, ...fields: Child[]) =>
  h("details", null, h("summary", null, title), h("div", null, fields));

/** The form for a level's goals and settings. */
export function settingsForm(editor: Editor): HTMLElement {
  const fields = new Fields(editor);
  const form = h(
    "fieldset",
    { class: "studio-form", "aria-label": "Settings" },
    basics(fields),
    goals(fields),
    gems(fields),
    flow(fields),
    scoring(fields),
    notes(fields),
  );
  const locked = h(
    "p",
    { class: "notice bad" },
    "The text has an error. Mend it, or undo, to use this form.",
  );
  editor.watch(() => {
    form.disabled = !editor.setup;
    locked.hidden = !form.disabled;
  });
  return h("div", { class: "studio-settings" }, locked, form);
}

function basics(fields: Fields): Child {
  return h(
    "div",
    null,
    fields.input("Name", setting("name"), TEXT),
    pair(
      fields.oneOf("Mode", setting("mode"), choices({ swap: "Swap", tap: "Tap" })),
      fields.input("Move limit", setting("moves"), optional(whole()), OPTIONAL),
    ),
  );
}

function goals(fields: Fields): Child {
  const removals = [
    pictured<Removal>("ice", "Ice", "ice2"),
    pictured<Removal>("crates", "Crates", "X"),
    pictured<Removal>("chains", "Chains", "chain"),
    pictured<Removal>("coins", "Coins", "C"),
    pictured<Removal>("gems", "Gems", "?"),
  ];
  const remove = fields.anyOf("Remove all", setting("goal_remove"), removals);
  remove.classList.add("studio-removals");
  return h(
    "div",
    null,
    h("h3", null, "Goal"),
    remove,
    kindsToRemove(fields),
    collect(fields),
    pair(
      fields.input("Clear any gems", setting("goal_clear"), optional(whole()), OPTIONAL),
      fields.input("Reach a score", setting("goal_score"), optional(LARGE), OPTIONAL),
    ),
  );
}

function collect(fields: Fields): Child {
  const inputs = GEMS.map((gem) => {
    const binding = wanted("goal_collect", gem);
    const input = wantedInput(fields, binding, gem, pieceName(gem));
    return fields.onlyIf(
      (setup) =>
        binding.get(setup) !== null ||
        [...setup.colors, ...setup.queue, ...setup.board].some((cell) => cell[0] === gem) ||
        input.contains(document.activeElement),
      input,
    );
  });
  return fields.numbers("Collect", "goal.collect", [inputs, kindsToCollect(fields)]);
}

function gems(fields: Fields): Child {
  const specials: Binding<Made[]> = {
    key: "specials",
    get: (setup) => SPECIALS.filter((special) => setup[special]),
    set: (made) => Object.fromEntries(SPECIALS.map((special) => [special, made.includes(special)])),
  };
  const colours = fields.anyOf(
    "Colours dealt",
    setting("colors"),
    GEMS.map((gem) => pictured(gem, pieceName(gem), gem)),
  );
  colours.classList.add("studio-colours");
  return h(
    "div",
    null,
    h("h3", null, "Gems"),
    colours,
    fields.onlyIf(
      (setup) => setup.makes.length === 0,
      fields.anyOf("Matches make", specials, [
        pictured<Made>("rocket", "Rockets", "-"),
        pictured<Made>("bomb", "Bombs", "*"),
        pictured<Made>("prism", "Prisms", "@"),
      ]),
    ),
    makes(fields),
  );
}

/** A file holds a queue only while it is in use, so the form keeps it for the designer's return. */
function refill({ editor }: Fields): Binding<Setup["refill"]> {
  let kept: Partial<Setup> = {};
  editor.opened.listen(() => {
    kept = {};
  });
  return {
    ...setting("refill"),
    set(refill, setup) {
      if (setup.refill === "queue") kept = { queue: setup.queue, repeat: setup.repeat };
      return { ...kept, refill };
    },
  };
}

/** How often a random refill gives each colour. */
function weights(fields: Fields): HTMLElement {
  const inputs = GEMS.map((gem, index) => {
    const binding: Binding<number> = {
      get: (setup) => setup.weights[index] ?? 1,
      set: (weight, setup) => ({ weights: setup.weights.with(index, weight) }),
    };
    const name = `Weight of ${pieceName(gem)}`;
    const label = [pieceIcon(gem, ICON_PX), h("span", { class: "visually-hidden" }, name)];
    const input = fields.input(label, binding, whole(100), { ...NUMBER, max: 100, title: name });
    return fields.onlyIf(
      (setup) =>
        setup.colors.includes(gem) || binding.get(setup) !== 1 || input.contains(document.activeElement),
      input,
    );
  });
  return fields.onlyIf(
    (setup) => setup.refill === "random" || setup.then_random || setup.weights.some((weight) => weight !== 1),
    fields.numbers("How often each colour comes, in proportion", "weights", inputs),
  );
}

function flow(fields: Fields): Child {
  const stuck: Binding<"shuffle" | "end" | "usual"> = {
    key: "stuck",
    get: (setup) => setup.stuck ?? "usual",
    set: (value) => ({ stuck: value === "usual" ? null : value }),
  };
  return folded(
    "Refill and rules",
    fields.oneOf("New gems", refill(fields), choices({ random: "Random", queue: "Queue", none: "None" })),
    fields.onlyIf(
      (setup) => setup.refill === "queue",
      pair(
        fields.input("Queue", setting("queue"), QUEUE, { placeholder: "SRTE", spellcheck: "false" }),
        fields.input("Times over", setting("repeat"), whole(), NUMBER),
      ),
    ),
    fields.onlyIf(
      (setup) => setup.refill === "queue",
      fields.switch("Random gems follow the queue", setting("then_random")),
    ),
    weights(fields),
    fields.oneOf("With no legal move", stuck, choices({ usual: "Default", shuffle: "Shuffle", end: "End" })),
    fields.switch("Pieces slide under blockers", setting("slide")),
    fields.onlyIf(
      (setup) => setup.mode === "swap" || setup.swap_empty,
      fields.switch("Swap into empty cells", setting("swap_empty")),
    ),
    fields.onlyIf(
      (setup) => setup.mode === "swap" || setup.swap_any,
      fields.switch("A swap needs no match", setting("swap_any")),
    ),
    fields.onlyIf(
      (setup) => setup.mode === "swap" || !setup.swap_upright,
      fields.switch("Swaps up and down", setting("swap_upright")),
    ),
    fields.switch("The board settles before the first move", setting("settle")),
    fields.switch("Empty columns close up", setting("collapse")),
    fields.onlyIf(
      (setup) => setup.mode === "tap" || setup.min_group !== 2,
      fields.input("Smallest group", setting("min_group"), whole(), { ...NUMBER, min: 1 }),
    ),
    pair(
      fields.input("Mistake limit", setting("mistakes"), optional(whole()), OPTIONAL),
      fields.input("Seed", setting("seed"), LARGE, NUMBER),
    ),
  );
}

function scoring(fields: Fields): Child {
  return folded(
    "Score",
    fields.input("Scores for 1, 2 and 3 stars", setting("score_stars"), optional(STARS), {
      placeholder: "None",
    }),
    pair(
      fields.input("For a gem", setting("score_gem"), whole(), NUMBER),
      fields.input("For a win", setting("score_win"), whole(), NUMBER),
    ),
    fields.input("For each move left", setting("score_move_left"), whole(), NUMBER),
    fields.oneOf(
      "A wave of n gems counts",
      setting("score_curve"),
      choices({ linear: "n", square: "(n − 2)²" }),
    ),
    fields.switch("Cascades multiply points", setting("score_cascade")),
  );
}

function notes(fields: Fields): Child {
  const note = (key: string): Binding<string> => ({
    get: (setup) => new Map(setup.meta).get(key) ?? "",
    set(text, setup) {
      const all = new Map(setup.meta);
      if (text) all.set(key, text);
      else all.delete(key);
      return { meta: [...all] };
    },
  });
  return folded(
    "Notes",
    fields.input("Tip for the player", note("tip"), TEXT),
    fields.input("Target win rate", note("target"), TEXT, { placeholder: "40-60%" }),
    fields.input("Chapter", note("chapter"), TEXT),
    fields.input("Author", note("author"), TEXT),
  );
}
