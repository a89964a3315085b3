import "./journey.css";
import {
  type Chapter,
  chapters,
  journey,
  lockedLevels,
  totalStars,
  unfinished,
  winsToOpen,
} from "../app/catalog";
import { chapterGifts, HAS_REWARDS } from "../app/rewards";
import { go, type Visit } from "../app/router";
import { count } from "../app/words";
import { pieceIcon } from "../art";
import { builtinEntry } from "../engine";
import { colorsOf, landscapeOf, propsOf, type Spot, trophyName } from "../scenery";
import { starsOf } from "../store/progress";
import { h, icon, openDialog, stars, svg } from "../ui";
import { keepFresh, revealNext, showPage, starCount } from "./frame";
import { boosterRow, plinth } from "./prizes";

/** From one level to the next down the map, in rem. */
const PITCH = 6.25;
/** The road's bends, as a share of its widest swing. */
const BENDS = [-0.5, 0.45, 1, 0.35, -0.65, -1, -0.15, 0.8, 0.7, -0.35];
/** Where props stand, in rem from the middle. A phone shows only the nearest. */
const OUTSKIRTS = [-47, -35, -25, 26, 37, 48];

/** Across as a share of the road's swing, and down in rem. */
function spotOf(place: number, levels: number, chapter: number): [x: number, y: number] {
  const bend = place < 0 || place >= levels ? 0 : (BENDS[place] ?? 0) * (chapter % 2 ? -1 : 1);
  return [bend, PITCH * (place + 0.7) + (place >= levels ? 3 : 0)];
}

export function showJourney(visit: Visit): void {
  const all = journey();
  keepFresh(visit, () => {
    showPage(visit.root, "Journey", starCount(totalStars(all), all.length), chapters().map(chapterMap));
  });
  revealNext(visit.root);
}

export function chapterMap({ title, levels }: Chapter, index: number): HTMLElement {
  const all = journey();
  const locked = lockedLevels();
  const current = unfinished(all)[0];
  const standing = (place: number, thing: HTMLElement) => {
    const [x, y] = spotOf(place, levels.length, index);
    return h("li", { style: `--x: ${x}; top: ${y}rem`, class: x > 0 ? "right" : "left" }, thing);
  };
  const stops = levels.map((name, place) =>
    standing(place, stop(name, all.indexOf(name) + 1, locked.has(name), name === current)),
  );
  const depth = spotOf(levels.length, levels.length, index)[1] + (HAS_REWARDS ? 11.5 : 0);
  return h(
    "section",
    { class: `chapter ${colorsOf(index)}` },
    landscapeOf(index),
    h(
      "div",
      { class: "chapter-head" },
      h("p", { class: "eyebrow" }, `Chapter ${index + 1}`),
      h("h2", null, title || `From level ${all.indexOf(levels[0] ?? "") + 1}`),
      starCount(totalStars(levels), levels.length),
    ),
    h(
      "div",
      { class: "chapter-map", style: `height: ${depth}rem` },
      road(levels, index),
      propsOf(index, propSpots(levels.length, index)),
      h("ol", null, stops, HAS_REWARDS && standing(levels.length, reward(levels, index))),
    ),
  );
}

/** The way through a chapter, marked in gold as far as it has been won. */
function road(levels: string[], chapter: number): SVGElement {
  const at = (place: number) => spotOf(place, levels.length, chapter);
  const legs = [undefined, ...levels].map((_, place) => {
    const [[before], [x, y], [toX, toY], [after]] = [at(place - 2), at(place - 1), at(place), at(place + 1)];
    const third = (toY - y) / 3;
    return `M${x} ${y}C${x + (toX - before) / 6} ${y + third} ${toX - (after - x) / 6} ${toY - third} ${toX} ${toY}`;
  });
  const walked = legs.filter((_, place) => starsOf(levels[Math.max(place - 1, 0)] ?? "") > 0);
  const layers = { verge: legs, paving: legs, line: legs, walked };
  const frame = { class: "road", viewBox: "-1 0 2 1", preserveAspectRatio: "none", "aria-hidden": true };
  return svg(
    "svg",
    frame,
    Object.entries(layers).map(([name, parts]) => svg("path", { class: name, d: parts.join("") })),
  );
}

function propSpots(levels: number, chapter: number): Spot[] {
  return Array.from({ length: levels + 1 }, (_, place) => {
    const [x, y] = spotOf(place, levels, chapter);
    const stand = (index: number, across: string, down: number): Spot => [
      index,
      across,
      `${down}rem`,
      `${[8, 5.5, 4.4, 4][index % 4]}rem`,
    ];
    const side = x > 0 ? -1 : 1;
    const far = OUTSKIRTS.filter(
      (rem, column) => (place + column) % 2 === 0 && Math.abs(rem) * 16 < screen.width / 2 + 96,
    );
    return [
      stand(place % 3 === 1 ? 0 : place, `calc(50% + ${side} * (var(--swing) + 4.6rem))`, y + 4.4),
      stand(
        2 + (place % 2),
        `calc(50% + ${x} * var(--swing) - ${side} * 5.6rem)`,
        y + 3.2 * (place % 2 ? 1 : 0.3),
      ),
      ...far.map((rem, column) =>
        stand(
          place + column * 3,
          `calc(50% + ${rem + ((place * 5) % 7) - 3}rem)`,
          y + 2 + ((column * 3) % 4),
        ),
      ),
    ];
  }).flat();
}

function stop(name: string, number: number, isLocked: boolean, isCurrent: boolean): HTMLElement {
  const { title, isPeak } = builtinEntry(name);
  const earned = starsOf(name);
  const parts = [
    h("span", { class: "stop-medal" }, number, isLocked && icon("lock")),
    " ",
    h("span", { class: "stop-name" }, title, isPeak && [" ", h("em", null, "Hard")]),
    earned > 0 && stars(earned),
    isCurrent && pieceIcon("D", 40),
  ];
  const look = `stop ${isPeak ? "peak" : ""}`;
  if (!isLocked)
    return h("a", { class: look, href: `#/level/${name}`, "aria-current": isCurrent ? "step" : null }, parts);
  const attributes = { type: "button", class: `${look} locked`, onclick: () => explainLock(name, number) };
  return h("button", attributes, parts, h("span", { class: "visually-hidden" }, "locked"));
}

function explainLock(name: string, number: number): void {
  const [next = ""] = unfinished(journey());
  openDialog({
    title: `Level ${number} is locked`,
    body: h(
      "p",
      null,
      `Win ${count(winsToOpen(name), "more level")} before it to open it. Three are always open, so you can pass over a hard one.`,
    ),
    actions: [
      {
        label: `Play level ${journey().indexOf(next) + 1}`,
        icon: "play",
        look: "primary",
        run: () => go(`/level/${next}`),
      },
    ],
  });
}

function reward(levels: string[], chapter: number): HTMLElement {
  const toGo = unfinished(levels).length;
  const name = trophyName(chapter);
  const words = toGo
    ? `Win ${count(toGo, "more level")} of this chapter to earn it, with these boosters.`
    : "It is yours, and so were these boosters.";
  const onclick = () =>
    openDialog({
      title: name,
      body: h(
        "div",
        { class: "prize" },
        plinth(chapter, true),
        h("p", null, words),
        boosterRow(chapterGifts(chapter), 48),
      ),
    });
  return h(
    "button",
    { type: "button", class: "reward", onclick },
    plinth(chapter, toGo === 0),
    h(
      "span",
      { class: "reward-words" },
      h("b", null, name),
      " ",
      toGo ? boosterRow(chapterGifts(chapter), 26) : "Won!",
    ),
  );
}
