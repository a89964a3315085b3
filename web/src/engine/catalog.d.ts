// These modules are made when the page is built, by `scripts/catalog.ts`.

declare module "catalog:entries" {
  const entries: import("./entry").Entry[];
  export default entries;
}

declare module "catalog:texts" {
  /** Fetches the text of the entry at an index. */
  export default function textAt(index: number): Promise<string>;
}

declare module "catalog:starts" {
  /** For each level that is not on the map, its first board and what its card says. */
  const starts: Record<
    string,
    { rows: string[]; mode: string; par?: string; refill: string; limit: number | null }
  >;
  export default starts;
}
