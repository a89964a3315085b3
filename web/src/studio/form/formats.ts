import type { Gem, Setup } from "../../engine";
import type { Format } from "./fields";

export const GEMS = [..."RSETAPOD"] as Gem[];

export const TEXT: Format<string> = { show: (text) => text, parse: (text) => text, expected: "" };

/** A whole number that the engine's field can hold. Whether a level may have it is the engine's to say. */
export function whole(most = 1_000_000): Format<number> {
  return {
    show: String,
    parse: (text) => (/^\d+$/.test(text) && Number(text) <= most ? Number(text) : undefined),
    expected: `write a whole number, at most ${most.toLocaleString("en")}`,
  };
}

export const LARGE = whole(Number.MAX_SAFE_INTEGER);

/** An empty field stands for none. */
export function optional<Value>(format: Format<Value>): Format<Value | null> {
  return {
    show: (value) => (value === null ? "" : format.show(value)),
    parse: (text) => (text.trim() ? format.parse(text.trim()) : null),
    expected: format.expected,
  };
}

export const QUEUE: Format<Gem[]> = {
  show: (gems) => gems.join(""),
  parse(text) {
    const letters = [...text.toUpperCase().replace(/[\s,]/g, "")] as Gem[];
    return letters.every((letter) => GEMS.includes(letter)) ? letters : undefined;
  },
  expected: `write letters of \`${GEMS.join("")}\``,
};

export const STARS: Format<NonNullable<Setup["score_stars"]>> = {
  show: (scores) => scores.join(" "),
  parse(text) {
    const [one, two, three, ...more] = text.split(/[\s,;]+/).map(LARGE.parse);
    return one === undefined || two === undefined || three === undefined || more.length
      ? undefined
      : [one, two, three];
  },
  expected: "write three rising scores, such as `1000 2500 4000`",
};
