import "./flights.css";
import type { Kinds } from "../art";
import { penOf, piecePicture } from "../art/pieces";
import { h } from "../ui";

const FLYERS = 6;
const SIDE = 40;
const FLIGHT_MS = 600;

interface Flight {
  piece: string;
  from(): DOMRect | undefined;
  to: Element;
}

/** Pieces that fly from the board to their goal. The browser moves them, without a frame of ours. */
export class Flights {
  private readonly flyers = Array.from({ length: FLYERS }, () =>
    h("canvas", { width: 2 * SIDE, height: 2 * SIDE, style: `width: ${SIDE}px` }),
  );
  readonly element = h("div", { class: "play-flights", "aria-hidden": true }, this.flyers);
  private readonly animations = new Map<HTMLCanvasElement, Animation>();

  /** Ends every flight now. */
  land(): void {
    for (const animation of this.animations.values()) animation.cancel();
  }

  /** Those that find no free flyer go unseen. */
  send(flights: Flight[], speed: number, kinds: Kinds): void {
    const free = this.flyers.filter((flyer) => this.animations.get(flyer)?.playState !== "running");
    // All are measured before any is moved, so that the page is laid out once.
    const routes = flights
      .slice(0, free.length)
      .map(({ piece, from, to }) => ({ piece, from: from(), to: to.getBoundingClientRect() }));
    for (const [index, { piece, from, to }] of routes.entries()) {
      const flyer = free[index];
      if (!flyer || !from) continue;
      if (flyer.dataset.piece !== piece) dress(flyer, piece, kinds);
      this.animations.set(flyer, flyer.animate(path(from, to), (FLIGHT_MS + 40 * index) / speed));
    }
  }
}

function dress(flyer: HTMLCanvasElement, piece: string, kinds: Kinds): void {
  const pen = penOf(flyer);
  pen.clearRect(0, 0, flyer.width, flyer.height);
  pen.drawImage(piecePicture(piece, flyer.width, false, kinds), 0, 0, flyer.width, flyer.height);
  flyer.dataset.piece = piece;
}

/** A dip, a swoop, and a pop on arrival. */
function path(from: DOMRect, to: DOMRect): Keyframe[] {
  const at = ({ x, y, width, height }: DOMRect, scale: number, drop = 0) =>
    `translate(${x + (width - SIDE) / 2}px, ${y + (height - SIDE) / 2 + drop}px) scale(${(scale * width) / SIDE})`;
  return [
    { transform: at(from, 0.6), easing: "ease-out" },
    { transform: at(from, 0.9, from.height / 3), offset: 0.22, easing: "cubic-bezier(.5,0,.9,.6)" },
    { transform: at(to, 0.9), offset: 0.78, easing: "ease-out" },
    { transform: at(to, 1.4), offset: 0.88 },
    { transform: at(to, 1) },
  ];
}
