/** The names in a pasted grid, row by row. A blank field is an empty name. */
export type Sheet = string[][];

/** A spreadsheet quotes a field that holds a tab, a line break or a quote. */
const FIELD = /(?:"((?:[^"]|"")*)"|([^\t\n]*))(\t|\n|$)/gy;
/** A sign, with a crate's layers or a chain. */
const SIGN = /[Xx][1-3]|\P{M}\p{M}*!?/gu;

/** Cuts a range from a spreadsheet, or typed rows, into names. Every row of a range keeps its place. */
export function readSheet(pasted: string): Sheet {
  const text = pasted.replace(/\r\n?/g, "\n").replace(/^\n+|\n+$/g, "");
  if (text.includes("\t")) {
    const rows = range(text);
    const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
    return rows.map((row) => (row.join("") === "" ? Array<string>(width).fill("") : row));
  }
  const rows = text.split("\n").map(typedRow);
  // A range of one column has no tabs, and its blank rows are blank lines.
  const isColumn = rows.every((row) => row.length <= 1);
  return isColumn ? rows.map(([name = ""]) => [name]) : rows.filter((row) => row.length > 0);
}

function range(text: string): Sheet {
  const rows: Sheet = [[]];
  for (const [, quoted, bare = "", end] of text.matchAll(FIELD)) {
    rows.at(-1)?.push((quoted?.replaceAll('""', '"') ?? bare).trim());
    if (end === "") break;
    if (end === "\n") rows.push([]);
  }
  return rows;
}

function typedRow(line: string): string[] {
  const row = line.trim();
  if (/[,;]/.test(row)) return row.split(/[,;]/).map((name) => name.trim().replace(/^"(.*)"$/, "$1"));
  return /\s/.test(row) ? row.split(/\s+/) : (row.match(SIGN) ?? []);
}

/** The sheet without the blank rows and columns round it. */
export function trimmed(sheet: Sheet): Sheet {
  const isUsed = (row: string[]) => row.some(Boolean);
  const rows = sheet.slice(Math.max(sheet.findIndex(isUsed), 0), sheet.findLastIndex(isUsed) + 1);
  const used = rows.filter(isUsed);
  const left = used.reduce((least, row) => Math.min(least, row.findIndex(Boolean)), Infinity);
  const right = used.reduce((most, row) => Math.max(most, row.findLastIndex(Boolean)), 0);
  return rows.map((row) => row.slice(left, right + 1));
}
