import { isolated, type Pen } from "../art/pen";
import { penOf } from "../art/pieces";
import { h } from "../ui";

/** Something to draw, within a box in the canvas's pixels. */
export interface Stroke {
  /** A picture is fitted to the box. A function counts as new in each frame. */
  what: ImageBitmap | ((pen: Pen) => void);
  left: number;
  top: number;
  width: number;
  height: number;
  opacity: number;
}

type Box = [left: number, top: number, right: number, bottom: number];

function isSame(a: Stroke, b: Stroke): boolean {
  return (
    a.what === b.what &&
    a.left === b.left &&
    a.top === b.top &&
    a.width === b.width &&
    a.opacity === b.opacity
  );
}

/** The box of whole pixels around all the strokes that two frames do not share, in the same order. */
function changeBetween(before: readonly Stroke[], after: readonly Stroke[]): Box {
  const box: Box = [Infinity, Infinity, -Infinity, -Infinity];
  const include = ({ left, top, width, height }: Stroke) => {
    box[0] = Math.min(box[0], Math.floor(left));
    box[1] = Math.min(box[1], Math.floor(top));
    box[2] = Math.max(box[2], Math.ceil(left + width));
    box[3] = Math.max(box[3], Math.ceil(top + height));
  };
  let next = 0;
  for (const stroke of after) {
    let twin = next;
    while (twin < before.length && !isSame(before[twin] as Stroke, stroke)) twin++;
    if (twin === before.length) include(stroke);
    else {
      while (next < twin) include(before[next++] as Stroke);
      next++;
    }
  }
  before.slice(next).forEach(include);
  return box;
}

/** A canvas that draws again only the part that has changed since its last frame. */
export class Sheet {
  readonly canvas: HTMLCanvasElement;
  private readonly pen: Pen;
  private shown: readonly Stroke[] = [];

  constructor(className: string) {
    this.canvas = h("canvas", { class: className, "aria-hidden": true });
    this.pen = penOf(this.canvas);
    // A phone may wipe the canvas of a page that is out of sight.
    this.canvas.addEventListener("contextrestored", () => {
      const strokes = this.shown;
      this.shown = [];
      this.show(strokes);
    });
  }

  resize(width: number, height: number): void {
    [this.canvas.width, this.canvas.height] = [width, height];
    this.shown = [];
  }

  show(strokes: readonly Stroke[]): void {
    const { pen } = this;
    const [left, top, right, bottom] = changeBetween(this.shown, strokes);
    this.shown = strokes;
    if (left >= right) return;
    isolated(pen, () => {
      pen.beginPath();
      pen.rect(left, top, right - left, bottom - top);
      pen.clip();
      pen.clearRect(left, top, right - left, bottom - top);
      let opacity = 1;
      for (const stroke of strokes) {
        const { what, left: x, top: y, width, height } = stroke;
        if (x >= right || y >= bottom || x + width <= left || y + height <= top) continue;
        if (stroke.opacity !== opacity) pen.globalAlpha = opacity = stroke.opacity;
        if (typeof what === "function") isolated(pen, () => what(pen));
        else pen.drawImage(what, x, y, width, height);
      }
    });
  }
}
