import { h } from "../ui";
import "./spreadsheet.css";

export const SHEET_TITLE = "Overheads by cost centre (rev 4)";
export const SHEET_ICON = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><rect width="16" height="16" rx="2" fill="#1d6b43"/>' +
    '<path d="M3.5 4.5h9v7h-9zM3.5 8h9M7 4.5v7" fill="none" stroke="#fff"/></svg>',
)}`;

const COLUMNS = [..."ABCDEFGHIJKLMNOPQRSTUVWX"];
const ROWS = 64;
const HEADINGS = ["Account", "Description", "Q1", "Q2", "Q3", "Q4", "Total", "Budget", "Variance", "Status"];
const ITEMS = [
  "Rent and service charge",
  "Business rates",
  "Electricity",
  "Gas and water",
  "Cleaning contract",
  "Repairs and maintenance",
  "Waste collection",
  "Insurance, premises",
  "Insurance, liability",
  "Telephone and data",
  "Software licences",
  "Equipment leases",
  "Printing and stationery",
  "Postage and couriers",
  "Travel, rail",
  "Travel, mileage",
  "Accommodation",
  "Training",
  "Recruitment",
  "Subscriptions",
  "Audit fees",
  "Legal fees",
  "Bank charges",
  "Archive storage",
  "Depreciation, fixtures",
  "Sundries",
];

interface SheetCell {
  text: string;
  formula?: string;
  look?: string;
}

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

function amount(value: number, formula = String(value)): SheetCell {
  const digits = Math.abs(value).toLocaleString("en", { minimumFractionDigits: 2, maximumFractionDigits: 2 });
  return { text: value < 0 ? `(${digits})` : digits, formula, look: value < 0 ? "number over" : "number" };
}

/** Four quarters, their total, the budget and the variance. They add up, in case anyone looks closely. */
function figures(item: number): number[] {
  const usual = 900 + ((item * 7919 + 12_000) % 17_000);
  const quarters = [1, 2, 3, 4].map(
    (quarter) => Math.round(usual * (100 + 9 * Math.sin(item * 5 + quarter ** 3))) / 100,
  );
  const budget = Math.round(usual / 60) * 250;
  return [...quarters, sum(quarters), budget, budget - sum(quarters)];
}

function contents(): SheetCell[][] {
  const all = ITEMS.map((_, item) => figures(item));
  const lines = all.map((numbers, item): SheetCell[] => {
    const row = item + 2;
    const formulas: Record<number, string> = { 4: `=SUM(C${row}:F${row})`, 6: `=H${row}-G${row}` };
    return [
      { text: String(6100 + item * 15) },
      { text: ITEMS[item] ?? "" },
      ...numbers.map((value, column) => amount(value, formulas[column])),
      { text: (numbers.at(-1) ?? 0) < 0 ? "Query" : "Agreed" },
    ];
  });
  const totals = [..."CDEFGHI"].map((letter, column) =>
    amount(sum(all.map((numbers) => numbers[column] ?? 0)), `=SUM(${letter}2:${letter}${ITEMS.length + 1})`),
  );
  const styled = (cells: SheetCell[], look: string) =>
    cells.map((cell) => ({ ...cell, look: `${cell.look ?? ""} ${look}` }));
  return [
    styled(
      HEADINGS.map((text) => ({ text })),
      "heading",
    ),
    ...lines,
    styled([{ text: "" }, { text: "Total overheads" }, ...totals, { text: "" }], "total"),
  ];
}

/** A dull spreadsheet, whose cells can be clicked. */
export function spreadsheet(): HTMLDialogElement {
  const rows = contents();
  const place = h("span", { class: "sheet-place" });
  const formula = h("span", { class: "sheet-formula" });
  let active: HTMLElement | undefined;

  function cell(row: number, column: number): HTMLElement {
    const content = rows[row]?.[column];
    const element = h("td", { class: content?.look, onclick: select }, content?.text);
    function select() {
      active?.classList.remove("active");
      active = element;
      element.classList.add("active");
      place.textContent = `${COLUMNS[column]}${row + 1}`;
      formula.textContent = content?.formula ?? content?.text ?? "";
    }
    if (row === 8 && column === 6) select();
    return element;
  }

  const strip = (name: string, labels: string[]) =>
    h(
      "div",
      { class: `sheet-strip ${name}` },
      labels.map((label) => h("span", null, label)),
    );
  const head = h(
    "tr",
    null,
    h("td"),
    COLUMNS.map((letter) => h("th", { scope: "col" }, letter)),
  );
  const body = Array.from({ length: ROWS }, (_, row) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, row + 1),
      COLUMNS.map((_, column) => cell(row, column)),
    ),
  );
  return h(
    "dialog",
    { class: "sheet", "aria-label": SHEET_TITLE },
    h("div", { class: "sheet-title" }, h("h1", null, SHEET_TITLE), h("span", null, "All changes saved")),
    strip("sheet-menu", ["File", "Edit", "View", "Insert", "Format", "Data", "Tools", "Help"]),
    strip("sheet-tools", [
      "100% ▾",
      "Arial ▾",
      "10 ▾",
      "B",
      "I",
      "U",
      "Accounting ▾",
      "%",
      ".00",
      "Σ",
      "Sort",
      "Filter",
    ]),
    h("div", { class: "sheet-entry" }, place, h("i", null, "fx"), formula),
    h(
      "section",
      { class: "sheet-grid", tabindex: 0, "aria-label": "Summary" },
      h("table", null, h("thead", null, head), h("tbody", null, body)),
    ),
    strip("sheet-tabs", ["Summary", "Accruals", "Prepayments", "Notes"]),
  );
}
