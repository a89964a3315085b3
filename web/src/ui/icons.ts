import { svg } from "./dom";

const circle = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const RING = circle(12, 12, 9);

/** Strokes on a grid of 24 by 24. */
const PATHS = {
  back: "M14.5 5.5 8 12l6.5 6.5",
  next: "M9.5 5.5 16 12l-6.5 6.5",
  down: "M5.5 9.5 12 16l6.5-6.5",
  close: "M6 6l12 12M18 6 6 18",
  check: "M5 12.5l4.5 4.5L19 7.5",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  more: circle(5, 12, 1) + circle(12, 12, 1) + circle(19, 12, 1),
  home: "M4 11l8-7 8 7v9h-5.5v-6h-5v6H4z",
  play: "M8 5v14l11-7z",
  pause: "M8.5 5v14M15.5 5v14",
  step: "M6 6v12l9-6zM18.5 6v12",
  undo: "M8.5 5 4 9.5 8.5 14M4 9.5h10.5a5 5 0 0 1 0 10H10",
  redo: "M15.5 5 20 9.5 15.5 14M20 9.5H9.5a5 5 0 0 0 0 10H14",
  restart: "M4.5 4.5v5h5M4.8 9.3A7.75 7.75 0 1 1 4.6 14.5",
  hint: "M9.5 17.5c0-3.5-3.5-4-3.5-8.5a6 6 0 0 1 12 0c0 4.5-3.5 5-3.5 8.5zM10.5 21h3",
  route: `${circle(5.5, 18.5, 2)}${circle(18.5, 5.5, 2)}M8 18.5h7.5a3.25 3.25 0 0 0 0-6.5h-7a3.25 3.25 0 0 1 0-6.5H16`,
  list: "M9 6.5h11M9 12h11M9 17.5h11M4.5 6.5h.01M4.5 12h.01M4.5 17.5h.01",
  help: `${RING}M9.4 9.5a2.6 2.6 0 1 1 3.9 2.25c-.8.5-1.3.95-1.3 1.75M12 16.8h.01`,
  info: `${RING}M12 11v5.5M12 7.6h.01`,
  warning: "M12 4 2.8 19.5h18.4zM12 10v4M12 16.8h.01",
  settings: `M4 7h8M17 7h3M4 17h3M12 17h8${circle(14.5, 7, 2.5)}${circle(9.5, 17, 2.5)}`,
  sound: "M4 9.5v5h3.5l5 4.5V5l-5 4.5zM16 9a4.5 4.5 0 0 1 0 6M18.7 6.3a8.5 8.5 0 0 1 0 11.4",
  mute: "M4 9.5v5h3.5l5 4.5V5l-5 4.5zM16.5 9.5l5 5M21.5 9.5l-5 5",
  sun: `${circle(12, 12, 4)}M12 2.5v2M12 19.5v2M2.5 12h2M19.5 12h2M5.3 5.3l1.4 1.4M17.3 17.3l1.4 1.4M5.3 18.7l1.4-1.4M17.3 6.7l1.4-1.4`,
  moon: "M20 14.5A8.5 8.5 0 1 1 9.5 4 7.5 7.5 0 0 0 20 14.5z",
  lock: "M5.5 11h13v9h-13zM8.5 11V7.5a3.5 3.5 0 0 1 7 0V11",
  star: "M12 3.5l2.7 5.6 6.1.8-4.5 4.3 1.1 6L12 17.3l-5.4 2.9 1.1-6-4.5-4.3 6.1-.8z",
  gem: "M7 4.5h10l4 5.5-9 10.5L3 10zM3 10h18M9 10l3 10.5L15 10l-3-5.5z",
  map: "M3.5 6.5 9 4.5l6 2 5.5-2v13l-5.5 2-6-2-5.5 2zM9 4.5v13M15 6.5v13",
  puzzle: "M4.5 8h4.2a2.6 2.6 0 1 1 3.6 0h4.2v4.2a2.6 2.6 0 1 1 0 3.6V20h-12z",
  calendar: "M4 6h16v14H4zM4 10.5h16M8.5 3.5v4M15.5 3.5v4",
  infinity: "M12 12c-3-5.5-9-4.5-9 0s6 5.5 9 0 9-4.5 9 0-6 5.5-9 0",
  flame:
    "M12.5 3c.5 4.5 6 6 6 11.5a6.5 6.5 0 0 1-13 0c0-2.2 1-3.8 2.3-5 .4 1.5 1 2.2 1.9 2.5C9.5 8.5 10 5.5 12.5 3z",
  trophy:
    "M7.5 4h9v6a4.5 4.5 0 0 1-9 0zM7.5 6H4c0 3.5 1.5 5 3.7 5.2M16.5 6H20c0 3.5-1.5 5-3.7 5.2M12 14.5V20M8 20h8",
  share: "M12 15V3.5M8 7.5l4-4 4 4M5 12v8h14v-8",
  link: "M10 14l4-4M11 7l1.5-1.5a4.24 4.24 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.24 4.24 0 0 1-6-6L7 11",
  copy: "M9 9h11v11H9zM15 5.5V4H4v11h1.5",
  download: "M12 4v11M7.5 10.5 12 15l4.5-4.5M4.5 19.5h15",
  upload: "M12 15V4M7.5 8.5 12 4l4.5 4.5M4.5 19.5h15",
  folder: "M3.5 5.5h6l2 2.5h9v11h-17z",
  file: "M6 3.5h8l4.5 4.5v12.5H6zM13.5 3.5v5h5",
  trash: "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13",
  pencil: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  eraser: "M8.5 19.5 3.5 14.5l10-10 7 7-8 8zM8 10l7 7M12.5 19.5H20",
  mirror: "M12 3v18M8.5 7v10H3zM15.5 7v10H21z",
  fill: "M8 3.5l9 9-6.5 6.5-7-7 6.5-6.5M4 12.5h13M19.5 15.5c2.5 3 1.5 4.5 0 4.5s-2.5-1.5 0-4.5",
  grid: "M4 4.5h16v15H4zM4 9.5h16M4 14.5h16M10 4.5v15",
  wand: "M4 20 14.5 9.5M17 3v4M15 5h4M19.5 11.5v3M18 13h3M9.5 4v3M8 5.5h3",
  chart: "M4 4v16h16M8 15.5l3.5-5 3.5 2.5 4.5-6.5",
  shuffle: "M3.5 7h3c5 0 5 10 10 10h4M3.5 17h3c5 0 5-10 10-10h4M18 4.5 20.5 7 18 9.5M18 14.5l2.5 2.5-2.5 2.5",
  eye: `M2.5 12C7 3.5 17 3.5 21.5 12 17 20.5 7 20.5 2.5 12z${circle(12, 12, 2.8)}`,
} as const;

export type IconName = keyof typeof PATHS;

/** A decorative icon in the colour and size of the text around it. */
export function icon(name: IconName): SVGSVGElement {
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: PATHS[name] }),
  );
}
