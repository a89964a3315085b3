/** A stretch of text, and the class that colours it. */
export interface Stretch {
  start: number;
  end: number;
  look: string;
}

/** Only for colour: what a text means is the engine's to say. */
const TOKEN =
  /(?<grid>"""[\s\S]*?(?:"""|$(?![\s\S]))|'''[\s\S]*?(?:'''|$(?![\s\S])))|(?<string>"(?:\\.|[^"\\\n])*"?|'[^'\n]*'?)|(?<comment>#.*)|(?<table>^\[[\w. ]+\])|(?<key>[\w.-]+(?=[ \t]*=))|(?<number>\b(?:\d[\d_]*|true|false)\b)|[\w.-]+/gm;
const CELL = /(?<gem>[RSETAPOD])|(?<faint>[?0."'#]+)|(?<ice>(?<!X)[1-3])/gi;

function groupOf(match: RegExpMatchArray): string | undefined {
  return Object.entries(match.groups ?? {}).find(([, text]) => text !== undefined)?.[0];
}

export function colours(text: string): Stretch[] {
  return [...text.matchAll(TOKEN)].flatMap((token) => {
    const look = groupOf(token);
    if (look !== "grid")
      return look ? [{ start: token.index, end: token.index + token[0].length, look }] : [];
    return [...token[0].matchAll(CELL)].map((cell) => {
      const start = token.index + cell.index;
      const kind = groupOf(cell) ?? "";
      return {
        start,
        end: start + cell[0].length,
        look: kind === "gem" ? `gem-${cell[0].toLowerCase()}` : kind,
      };
    });
  });
}

/** The length of the longest row of any grid, which should not be wrapped. */
export function widestRow(text: string): number {
  const rows = [...text.matchAll(/^(?:board|ice) *= *"""([^"]*)"""/gim)].flatMap(
    (grid) => grid[1]?.split("\n") ?? [],
  );
  return rows.reduce((widest, row) => Math.max(widest, row.length), 0);
}
