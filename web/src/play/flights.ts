import { penOf, piecePicture } from "../art/pieces";
import { h } from "../ui";

const FLYERS = 10;
const SIDE = 40;
const FLIGHT_MS = 560;

/** Pieces that fly from the board to their goal. The browser moves them, without a frame of ours. */
export class Flights {
  private readonly flyers = Array.from({ length: FLYERS }, () =>
    h("canvas", { width: 2 * SIDE, height: 2 * SIDE, style: `width: ${SIDE}px` }),
  );
  private readonly flying = new Map<HTMLCanvasElement, Animation>();
  readonly element = h("div", { class: "play-flights", "aria-hidden": true }, this.flyers);

  get hasRoom(): boolean {
    return this.flying.size < FLYERS;
  }

  /** Both boxes are in the viewport. */
  send(piece: string, from: DOMRect, to: DOMRect, speed: number, arrive: () => void): void {
    const flyer = this.flyers.find((each) => !this.flying.has(each));
    if (!flyer) return;
    const pen = penOf(flyer);
    pen.clearRect(0, 0, flyer.width, flyer.height);
    pen.drawImage(piecePicture(piece, flyer.width), 0, 0, flyer.width, flyer.height);
    const at = ({ x, y, width, height }: DOMRect, drop: number, scale: number) =>
      `translate(${x + (width - SIDE) / 2}px, ${y + (height - SIDE) / 2 + drop}px) scale(${scale})`;
    const size = from.width / SIDE;
    const flight = flyer.animate(
      [
        { transform: at(from, 0, 0.6 * size), opacity: 1, easing: "ease-out" },
        { transform: at(from, from.height / 3, 0.9 * size), offset: 0.3, easing: "cubic-bezier(.5,0,.9,.6)" },
        { transform: at(to, 0, to.width / SIDE), opacity: 1 },
      ],
      (FLIGHT_MS + 30 * this.flying.size) / speed,
    );
    this.flying.set(flyer, flight);
    flight.onfinish = () => {
      this.flying.delete(flyer);
      arrive();
    };
  }

  /** Ends every flight now. */
  land(): void {
    for (const flight of this.flying.values()) flight.finish();
  }
}
