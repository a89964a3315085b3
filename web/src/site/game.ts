/** A designer's game, as `gemfall export` writes it into the page. */
export interface Site {
  title: string;
  /** In the journey's order. `path` is the level's in the designer's folder. */
  levels: { path: string; text: string }[];
  /** A data address for each `look` that names a picture. */
  pictures: Record<string, string>;
}

const written = globalThis.document?.getElementById("site")?.textContent;

/** The game that this page plays in place of Gemfall's own, if any. */
export const site: Site | undefined = written ? JSON.parse(written) : undefined;

/** Its levels, by names that suit an address and stay the same when the game is exported again. */
export const siteLevels =
  site && new Map(site.levels.map((level) => [`journey/${encodeURIComponent(level.path)}`, level]));
