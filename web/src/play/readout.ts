import "./readout.css";
import { h } from "../ui";
import { figure } from "./words";

/** A number that is cheap to change in mid-cascade: its box changes only when its length does. */
export class Readout {
  private readonly text = new Text();
  readonly element = h("b", { class: "readout" }, h("span", null, this.text));

  /** Returns whether that changed it. */
  show(number: number): boolean {
    const [before, after] = [this.text.data, figure(number)];
    if (after === before) return false;
    this.text.data = after;
    // In digits. A comma is half as wide as one.
    const width = (after.length + String(number).length) / 2;
    if (after.length !== before.length) this.element.style.setProperty("--width", String(width));
    return true;
  }
}
