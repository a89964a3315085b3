import { kindName, pieceName } from "../../art";
import type { Kind } from "../../engine";
import { type Child, h } from "../../ui";
import { checkbox, numberInput, type Option, select } from "../form/controls";
import { GEMS } from "../form/formats";
import { blankKind } from "./kinds";

type Answer = (change: Partial<Kind>) => void;

export interface Question {
  /** The traits that it sets, which go back to their defaults when it no longer applies. */
  traits: (keyof Kind)[];
  applies(kind: Kind): boolean;
  /** `others` are the kinds that an answer may name. */
  ask(kind: Kind, answer: Answer, others: readonly Kind[]): Child;
}

const ALL_GEMS = GEMS.join("");
const SHAPE_SIDE = 5;
const isPiece = (kind: Kind) => kind.role === "piece";
const isCover = (kind: Kind) => kind.role === "cover";
const isSpecial = (kind: Kind) => kind.role === "special";
const isSmall = (kind: Kind) => kind.size[0] * kind.size[1] === 1;
const named = (kinds: readonly Kind[]) => kinds.map((kind): Option<string> => [kind.name, kindName(kind)]);
const cells = (...signs: string[]) => signs.map((sign): Option<string> => [sign, pieceName(sign)]);
const listed = (options: Option<string>[]) =>
  options.map(([token, label]): Option<string[]> => [[token], label]);

function yesOrNo(
  trait: "loose" | "colored" | "exits" | "stops" | "again" | "matches",
  label: string,
  applies: Question["applies"],
): Question {
  return {
    traits: [trait],
    applies,
    ask: (kind, answer) => checkbox(label, kind[trait], (is) => answer({ [trait]: is })),
  };
}

function howMany(
  trait: "layers" | "fuse" | "seeks" | "every" | "count",
  label: string,
  [min, max]: [number, number],
  applies: Question["applies"],
): Question {
  const ask: Question["ask"] = (kind, answer) =>
    numberInput(label, kind[trait], { min, max, required: true }, (number) => answer({ [trait]: number }));
  return { traits: [trait], applies, ask };
}

function oneOf<Trait extends keyof Kind>(
  trait: Trait,
  label: string,
  applies: Question["applies"],
  options: (kind: Kind, others: readonly Kind[]) => Option<Kind[Trait]>[],
): Question {
  const ask: Question["ask"] = (kind, answer, others) =>
    select(label, options(kind, others), kind[trait], (value) => answer({ [trait]: value }));
  return { traits: [trait], applies, ask };
}

/** The cells of a blast that is drawn in the form's grid. */
function shapeOf(blast: string | null): boolean[] | undefined {
  const marks = blast?.match(/[x.]/g) ?? [];
  const isSquare = marks.length === SHAPE_SIDE ** 2 && blast?.split("/").length === SHAPE_SIDE;
  return isSquare ? marks.map((mark) => mark === "x") : undefined;
}

function blastOf(shape: readonly boolean[]): string {
  const row = (index: number) => shape.slice(index * SHAPE_SIDE, (index + 1) * SHAPE_SIDE);
  const rows = Array.from({ length: SHAPE_SIDE }, (_, index) =>
    row(index).map((isHit) => (isHit ? "x" : ".")),
  );
  return rows.map((marks) => marks.join(" ")).join(" / ");
}

const drawnBlast: Question = {
  traits: [],
  applies: (kind) => shapeOf(kind.blast) !== undefined,
  ask(kind, answer) {
    const shape = shapeOf(kind.blast) ?? [];
    const box = (checked: boolean, cell: number) => {
      const onchange = () => {
        shape[cell] = !shape[cell];
        answer({ blast: blastOf(shape) });
      };
      const label = `Row ${Math.floor(cell / SHAPE_SIDE) + 1}, column ${(cell % SHAPE_SIDE) + 1}`;
      return h("input", { type: "checkbox", "aria-label": label, checked, onchange });
    };
    return h(
      "div",
      { class: "studio-shape", role: "group", "aria-label": "The cells that it hits" },
      shape.map(box),
    );
  },
};

/** In order: whether one applies depends only on those before it. */
export const QUESTIONS: Question[] = [
  yesOrNo("loose", "Does it fall, and can it be swapped?", isPiece),
  yesOrNo("colored", "Has it a colour, to match like a gem?", (kind) => !isCover(kind)),
  yesOrNo("matches", "Can the gem under it still be matched?", isCover),
  {
    traits: ["endless", "fuse"],
    applies: isPiece,
    ask(kind, answer) {
      const lives: Option<Partial<Kind>>[] = [
        [{ endless: false, fuse: null }, "Until it is broken"],
        [{ endless: false, fuse: kind.fuse ?? 12 }, "It has a fuse, and must go in time"],
        [{ endless: true, fuse: null }, "For ever, giving one at each hit"],
      ];
      const life = { endless: kind.endless, fuse: kind.fuse };
      return select("How long does it last?", lives, life, answer);
    },
  },
  {
    ...howMany("fuse", "How many moves does the fuse last?", [1, 99], (kind) => kind.fuse !== null),
    traits: [],
  },
  howMany(
    "layers",
    "How many hits does it take?",
    [1, 99],
    (kind) => !isSpecial(kind) && !kind.endless && kind.fuse === null,
  ),
  oneOf(
    "counts",
    "What counts towards a goal?",
    (kind) => isPiece(kind) && !kind.endless && kind.fuse === null,
    () => [
      ["layers", "Every hit"],
      ["pieces", "Only the last hit"],
    ],
  ),
  oneOf(
    "size",
    "How large is it?",
    (kind) => isPiece(kind) && !kind.loose && !kind.colored && kind.fuse === null,
    () =>
      [1, 2, 3, 4].flatMap((rows) =>
        [1, 2, 3, 4].map((columns): Option<Kind["size"]> => [[columns, rows], `${columns} × ${rows}`]),
      ),
  ),
  yesOrNo(
    "exits",
    "Does it leave at an exit, like a coin?",
    (kind) => isPiece(kind) && kind.loose && !kind.colored && !kind.endless && kind.fuse === null,
  ),
  oneOf(
    "opened_by",
    "Does collecting something open it?",
    (kind) => isCover(kind) && !kind.matches,
    (_, others) => [
      [null, "No"],
      ...named(others.filter((kind) => !isCover(kind))),
      ...cells(...GEMS),
      ["coins", "Coin"],
    ],
  ),
  oneOf(
    "hit_by",
    "What breaks it?",
    (kind) => !isSpecial(kind),
    () => [
      [null, "As usual: the small board shows how"],
      [{ beside: ALL_GEMS, blast: true }, "A match beside it, or a blast"],
      [{ beside: ALL_GEMS, blast: false }, "Only a match beside it"],
      [{ beside: "", blast: true }, "Only a blast"],
      ...GEMS.map(
        (gem): Option<Kind["hit_by"]> => [
          { beside: gem, blast: false },
          `Only a match of ${pieceName(gem).toLowerCase()}`,
        ],
      ),
      [{ beside: "", blast: false }, "Nothing"],
    ],
  ),
  yesOrNo("stops", "Does it stop rockets?", isPiece),
  oneOf(
    "becomes",
    "What does it leave?",
    (kind) => isPiece(kind) && !kind.endless,
    (_, others) => [
      [[], "Nothing"],
      ...listed([
        ...cells("?", "C", "*", "@", "X"),
        ["rocket", "Rocket"],
        ...named(others.filter((kind) => !isCover(kind) && isSmall(kind))),
      ]),
    ],
  ),
  oneOf(
    "blast",
    "What does it hit when it goes off?",
    (kind) => !isCover(kind),
    (kind) => [
      [null, "Nothing"],
      ...(isSpecial(kind) ? [["line", "Its row or its column"] as const] : []),
      ["cross", "Its row and its column"],
      [". x . / x x x / . x .", "Its four neighbours"],
      ["3x3", "3 × 3 cells"],
      ["5x5", "5 × 5 cells"],
      ["all", "The whole board"],
      [
        shapeOf(kind.blast)
          ? kind.blast
          : blastOf([...Array(SHAPE_SIDE ** 2).keys()].map((cell) => cell % 6 === 0)),
        "A shape that I draw",
      ],
    ],
  ),
  drawnBlast,
  howMany("seeks", "How many seekers fly from it?", [0, 16], (kind) => !isCover(kind)),
  yesOrNo("again", "Does it go off a second time?", isSpecial),
  oneOf(
    "spreads",
    "Does it spread when left alone?",
    (kind) => !isSpecial(kind),
    (kind, others) => {
      const canSpread = (each: Kind) => isSmall(each) && !each.exits;
      const itself: Option<string>[] = canSpread(kind) ? [[kind.name, "Yes, it lays more of itself"]] : [];
      const laid = named(others.filter(canSpread)).map(
        ([name, label]): Option<string> => [name, `Yes, it lays ${label}`],
      );
      return [[[], "No"], ...listed([...itself, ...laid])];
    },
  ),
  howMany("every", "After how many calm moves?", [1, 99], (kind) => kind.spreads.length > 0),
  howMany("count", "To how many gems at once?", [1, 99], (kind) => kind.spreads.length > 0),
];

/** The kind with no answer left to a question that is no longer asked. */
export function tidied(kind: Kind): Kind {
  const blank = blankKind(kind.role, kind.name);
  const tidy = { ...kind };
  for (const { traits, applies } of QUESTIONS)
    if (!applies(tidy)) for (const trait of traits) Object.assign(tidy, { [trait]: blank[trait] });
  return tidy;
}
