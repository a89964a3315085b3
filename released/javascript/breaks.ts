/**
 * The ways in which values of type `Now` would break a program that reads them as `Then`, each as a message.
 *
 * A release may add fields, names to a list of names, and variants with a new `type` or `kind`. It may take
 * none away, nor give a new sort of value, such as `null` where there was always a number.
 */
export type Breaks<Then, Now, Path extends string> =
  ([Sort<Now>] extends [Sort<Then>] ? never : `${Path} has a new sort of value`) | Lost<Then, Now, Path>;

type Sort<T> = T extends string
  ? string
  : T extends unknown[]
    ? { list: true }
    : T extends object
      ? { list: false }
      : T;

/** What tells a variant from the others. */
type Tag<T> = string extends keyof T ? unknown : Pick<T, keyof T & ("type" | "kind")>;

type Lost<Then, Now, Path extends string> = Then extends (infer Item)[]
  ? Breaks<Item, Extract<Now, unknown[]>[number], `${Path}[]`>
  : Then extends object
    ? LostFields<Then, Extract<Now, object & Tag<Then>>, Path>
    : Then extends Now
      ? never
      : `${Path} has lost a value`;

type LostFields<Then, Now, Path extends string> = {
  [Key in keyof Then & string]: Key extends keyof Now
    ? Breaks<Then[Key], Now[Key], `${Path}.${Key}`>
    : `${Path}.${Key} is gone`;
}[keyof Then & string];

// The check must see each kind of break, and let additions pass.
type Tap = { type: "tap"; cell: number; gems: ("R" | "S")[] };
type Found<Now> = Breaks<Tap, Now, "tap">;
"tap.cell is gone" satisfies Found<Omit<Tap, "cell">>;
"tap.cell has a new sort of value" satisfies Found<Omit<Tap, "cell"> & { cell: number | null }>;
"tap.gems[] has lost a value" satisfies Found<Omit<Tap, "gems"> & { gems: "R"[] }>;
"tap.type has lost a value" satisfies Found<{ type: "swap" }>;
export const none = (breaks: Found<{ type: "swap" } | (Tap & { twice: boolean })>): never => breaks;
