import { expect, test } from "@playwright/test";
import { Strain } from "../src/board/strain";

const [ON_TIME, LATE] = [16.7, 33.4];

/** Shows an animation with these frames, and says whether it was cheap at its start and at its end. */
function show(strain: Strain, frames: number[], isMove = true): boolean[] {
  if (isMove) strain.brace();
  const atStart = strain.isFelt;
  for (const frame of frames) strain.note(frame);
  const atEnd = strain.isFelt;
  strain.rest();
  return [atStart, atEnd];
}

test("late frames that are far apart are taken for chance", () => {
  expect(show(new Strain(), [LATE, ...Array(30).fill(ON_TIME), LATE])).toEqual([false, false]);
});

test("after a strained move, five more are cheap, and then the device gets a fresh chance", () => {
  const strain = new Strain();
  expect(show(strain, [LATE, ON_TIME, LATE])).toEqual([false, true]);
  const later = Array.from({ length: 6 }, () => show(strain, [LATE, ON_TIME])[0]);
  expect(later).toEqual([true, true, true, true, true, false]);
});

test("a slow opening is not held against the moves", () => {
  const strain = new Strain();
  expect(show(strain, [LATE, LATE], false)).toEqual([false, true]);
  expect(show(strain, [ON_TIME])).toEqual([false, false]);
});
