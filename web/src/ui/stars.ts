import { h, svg } from "./dom";

const OUTLINE = "M12 2l3.1 6.3 6.9 1-5 4.9 1.2 6.9L12 17.8l-6.2 3.3L7 14.2 2 9.3l6.9-1z";
const LIT = "M12 12.4V2L8.9 8.3zM12 12.4l10-3.1-6.9-1zM12 12.4 2 9.3l5 4.9zM12 12.4l-6.2 8.7 1.2-6.9z";
const SHADED = "M12 12.4l6.2 8.7-6.2-3.3zM12 12.4l10-3.1-5 4.9zM12 12.4l-6.2 8.7 6.2-3.3z";

/** A decorative star, gold once earned. It takes the size of the text around it. */
export function star(earned: boolean): SVGSVGElement {
  const frame = { class: earned ? "star earned" : "star", viewBox: "0 0 24 24", "aria-hidden": true };
  const edge = { d: OUTLINE, "stroke-linejoin": "round" };
  if (!earned) return svg("svg", frame, svg("path", edge));
  return svg(
    "svg",
    frame,
    svg("path", {
      ...edge,
      fill: "#ffc63d",
      stroke: "#b06a0c",
      "stroke-width": 1.6,
      "paint-order": "stroke",
    }),
    svg("path", { d: LIT, fill: "#ffeaa3" }),
    svg("path", { d: SHADED, fill: "#ee9d1c" }),
  );
}

/** Three stars, of which `earned` are gold. */
export function stars(earned: number): HTMLElement {
  const all = [1, 2, 3].map((rank) => star(rank <= earned));
  return h("span", { class: "stars", role: "img", "aria-label": `${earned} of 3 stars` }, all);
}
