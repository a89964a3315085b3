import { type Kinds, pieceName } from "../art";
import { h, setAttribute } from "../ui";
import { cellNames, placeName } from "./names";
import type { BoardOptions, Marks, Position } from "./options";

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The board as a keyboard and a screen reader meet it: a clear button over each cell. */
export class Cells {
  readonly element: HTMLElement;
  private buttons: (HTMLButtonElement | undefined)[] = [];
  private width = 0;
  private shape = "";
  private kinds: Kinds | undefined;
  private isFrozen = false;
  /** How often the cells have been given a position. */
  changes = 0;

  constructor(private readonly options: BoardOptions) {
    this.element = h("div", {
      class: "board-cells",
      role: "group",
      "aria-label": options.label,
      onkeydown: (event) => this.onKey(event),
      // Firefox clicks a button when Space comes up, whatever became of its going down.
      onkeyup: (event) => event.key === " " && event.preventDefault(),
    });
  }

  get hasFocus(): boolean {
    return this.element.contains(document.activeElement);
  }

  /** The cell whose button an event reached. */
  cellOf({ target }: Event): number | null {
    const cell = this.buttons.indexOf(target as HTMLButtonElement);
    return cell < 0 ? null : cell;
  }

  button(cell: number): HTMLButtonElement | undefined {
    return this.buttons[cell];
  }

  focus(cell: number): void {
    this.buttons[cell]?.focus({ preventScroll: true });
  }

  isBehind(cell: number): boolean {
    return this.buttons[cell]?.classList.contains("behind") ?? false;
  }

  /** Marks the cells that the picture has yet to reach. They take no press. */
  markBehind(cells: ReadonlySet<number>): void {
    for (const [cell, button] of this.buttons.entries()) button?.classList.toggle("behind", cells.has(cell));
  }

  /** Moves the focus alone to the next cell that way, round the edge. */
  private browse(from: number, [dx, dy]: readonly [number, number]): void {
    const { width } = this;
    const height = this.buttons.length / width;
    let cell = from;
    do
      cell =
        ((Math.floor(cell / width) + dy + height) % height) * width + (((cell % width) + dx + width) % width);
    while (!this.buttons[cell]);
    this.buttons[cell]?.focus();
  }

  label(position: Position): void {
    this.changes++;
    this.kinds = position.kinds;
    this.build(position);
    const names = cellNames(position);
    for (const [cell, button] of this.buttons.entries()) {
      if (!button) continue;
      setAttribute(button, "aria-label", `R${placeName(cell, this.width).slice(1)}, ${names[cell]}`);
      button.classList.toggle("hole", position.cells[cell] === "#");
    }
  }

  mark({ cursor, selected, hint, group, flagged, heat, frozen }: Marks): void {
    this.isFrozen = frozen;
    const stop = this.buttons[cursor] ?? this.buttons.find(Boolean);
    for (const [cell, button] of this.buttons.entries()) {
      if (!button) continue;
      setAttribute(button, "tabindex", button === stop ? 0 : -1);
      setAttribute(button, "aria-pressed", this.options.selectable ? cell === selected : null);
      setAttribute(button, "aria-disabled", frozen || null);
      setAttribute(button, "aria-description", group?.cell === cell ? groupName(group, this.kinds) : null);
      setAttribute(button, "data-hint", hint.includes(cell) ? this.hintSide(cell, hint) : null);
      button.classList.toggle("flagged", flagged.includes(cell));
      button.classList.toggle("heated", Boolean(heat?.[cell]));
      if (heat) button.style.setProperty("--heat", String(heat[cell] ?? 0));
    }
  }

  /** The side on which a hinted cell's arrow sits, or "here" if it has none. */
  private hintSide(cell: number, [from, to]: readonly number[]): string {
    if (cell !== from || to === undefined) return "here";
    if (Math.abs(to - from) === this.width) return to > from ? "down" : "up";
    return to > from ? "right" : "left";
  }

  private build({ width, cells }: Position): void {
    const present = cells.map((name) => name !== "#" || Boolean(this.options.editable));
    const shape = `${width} ${present}`;
    if (shape === this.shape) return;
    this.shape = shape;
    this.width = width;
    this.buttons = present.map((isPresent, cell) => {
      const style = `grid-area: ${Math.floor(cell / width) + 1} / ${(cell % width) + 1}`;
      const onfocus = () => this.options.onFocus?.(cell);
      return isPresent ? h("button", { type: "button", class: "board-cell", style, onfocus }) : undefined;
    });
    this.element.replaceChildren(...this.buttons.filter((button) => button !== undefined));
  }

  private onKey(event: KeyboardEvent): void {
    const cell = this.cellOf(event);
    if (cell === null) return;
    const isPlain = !(event.ctrlKey || event.altKey || event.metaKey);
    const arrow = ARROWS[event.key];
    if (event.key === "Enter" || event.key === " ") {
      // A button would click again and again while Enter is held.
      event.preventDefault();
      if (isPlain && !event.repeat) this.options.onChoose?.(cell);
    } else if (arrow && isPlain && (this.options.editable || this.isFrozen)) {
      event.preventDefault();
      this.browse(cell, arrow);
    }
  }
}

function groupName({ cells, makes }: NonNullable<Marks["group"]>, kinds?: Kinds): string {
  return `Group of ${cells.length}${makes ? `, makes a ${pieceName(makes, kinds).toLowerCase()}` : ""}`;
}
