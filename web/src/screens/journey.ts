import "./journey.css";
import { type Chapter, chapters, journey, lockedLevels, totalStars, unfinished } from "../app/catalog";
import type { Visit } from "../app/router";
import { builtinLevel, type LevelInfo } from "../engine";
import { colorsOf, landscapeOf } from "../scenery";
import { starsOf } from "../store/progress";
import { h, icon, stars, svg } from "../ui";
import { keepFresh, revealNext, showPage, starCount } from "./frame";

/** Where a level stands: across in percent of the map's width, down in rem. */
type Spot = readonly [x: number, y: number];

/** On a phone the trail winds to and fro in rows of three. */
function winding(index: number, count: number): Spot {
  const row = Math.floor(index / 3);
  const column = index === count - 1 && index % 3 === 0 ? 1 : index % 3;
  return [50 + (column - 1) * (row % 2 ? -30 : 30), 2.75 + row * 9 + (column === 1 ? 0.75 : 0)];
}

/** On a wide screen it runs over hill and dale in one row. */
function rolling(index: number, count: number): Spot {
  return [7 + (86 * index) / Math.max(count - 1, 1), 4.25 + 1.5 * Math.cos(index * 1.9)];
}

export function showJourney(visit: Visit): void {
  const all = journey();
  keepFresh(visit, () => {
    showPage(visit.root, "Journey", starCount(totalStars(all), all.length), chapters().map(chapterMap));
  });
  revealNext(visit.root);
}

export function chapterMap({ title, levels }: Chapter, index: number): HTMLElement {
  const [look, landscape] = [colorsOf(index), landscapeOf(index)];
  const all = journey();
  const locked = lockedLevels();
  const current = unfinished(all)[0];
  const stops = levels.map((name, place) => {
    const [x, y] = winding(place, levels.length);
    const [wideX, wideY] = rolling(place, levels.length);
    const style = `--x: ${x}%; --y: ${y}rem; --wide-x: ${wideX}%; --wide-y: ${wideY}rem`;
    return h("li", { style }, stop(name, all.indexOf(name) + 1, locked.has(name), name === current));
  });
  const depth = winding(levels.length - 1, levels.length)[1] + 6;
  return h(
    "section",
    { class: `chapter ${look}` },
    landscape,
    h(
      "div",
      { class: "chapter-head" },
      h(
        "div",
        null,
        h("p", { class: "eyebrow" }, `Chapter ${index + 1}`),
        h("h2", null, title || `From level ${all.indexOf(levels[0] ?? "") + 1}`),
      ),
      starCount(totalStars(levels), levels.length),
    ),
    h(
      "div",
      { class: "chapter-map", style: `--depth: ${depth}rem` },
      trail("winding", levels, winding),
      trail("rolling", levels, rolling),
      h("ol", null, stops),
    ),
  );
}

/** The way from each level to the next, in gold where the first is won. */
function trail(kind: string, levels: string[], spotOf: typeof winding): SVGElement {
  const legs = levels.slice(0, -1).map((name, index) => {
    const [x, y] = spotOf(index, levels.length);
    const [toX, toY] = spotOf(index + 1, levels.length);
    // A leg to the next row swings outwards, round the level's name.
    const outwards = x > 50 ? 1 : -1;
    const isTurn = toY - y > 5;
    const [out, back] = isTurn
      ? [50 + outwards * 52, 50 + outwards * (x === toX ? 52 : 58)]
      : [(x + toX) / 2, (x + toX) / 2];
    return svg("path", {
      class: starsOf(name) > 0 && "walked",
      d: `M${x} ${y}C${out} ${y} ${back} ${toY} ${toX} ${toY}`,
    });
  });
  const frame = { class: `trail ${kind}`, viewBox: "0 0 100 1", preserveAspectRatio: "none" };
  return svg("svg", { ...frame, "aria-hidden": true }, legs);
}

function stop(name: string, number: number, isLocked: boolean, isCurrent: boolean): HTMLElement {
  const { info } = builtinLevel(name);
  const earned = starsOf(name);
  const parts = [
    h("span", { class: "stop-medal" }, silhouette(info), h("b", null, number), isLocked && icon("lock")),
    " ",
    h("span", { class: "stop-name" }, info.name),
    earned > 0 && stars(earned),
  ];
  if (isLocked)
    return h("div", { class: "stop locked" }, parts, h("span", { class: "visually-hidden" }, "locked"));
  const link = { href: `#/level/${name}`, "aria-current": isCurrent ? "step" : null };
  return h("a", { class: earned ? "stop won" : "stop", ...link }, parts);
}

/** The level's shape, a square for each cell. */
function silhouette({ width, height, cells }: LevelInfo): SVGElement {
  const squares = cells.map((content, cell) =>
    content === "#" ? "" : `M${(cell % width) + 0.06} ${Math.floor(cell / width) + 0.06}h.88v.88h-.88z`,
  );
  const frame = { class: "stop-shape", viewBox: `0 0 ${width} ${height}`, "aria-hidden": true };
  return svg("svg", frame, svg("path", { d: squares.join("") }));
}
