import { gemOutline, gemTones, paintGem } from "../gems";
import { debrisOf, type Look } from "../looks";
import { fill, placed, stroke, within } from "../pen";
import { glint, gloss, solid } from "../relief";
import { box, disc } from "../shapes";
import { halo, paintFuse } from "../specials";
import { GOLD, RED, tonesOf } from "../tones";

const striped: Look = {
  isTinted: true,
  paint(pen, { color, direction }) {
    const turns = direction === "|" ? 0.25 : 0;
    halo(pen, "#fff3c0");
    const arrows = "M-49 0 -34 -15V15ZM49 0 34 -15V15Z";
    placed(pen, [0, 0], 1, () => solid(pen, arrows, GOLD, 2), turns);
    placed(pen, [0, 0], 0.82, () => {
      const outline = gemOutline(color);
      solid(pen, outline, gemTones(color), 6);
      const stripes = () => {
        for (const y of [-21, 0, 21]) stroke(pen, `M-50 ${y}Q0 ${y + 5} 50 ${y}`, "#fffffff0", 8);
      };
      within(pen, outline, () => placed(pen, [0, 0], 1, stripes, turns));
      stroke(pen, outline, gemTones(color)[3], 3.5);
    });
  },
};

/** A gem in a twist of foil. Once it has fired it has no colour, and glows. */
const wrapped: Look = {
  isTinted: true,
  paint(pen, { color }) {
    const tones = color ? gemTones(color) : GOLD;
    halo(pen, "#fff3c0");
    for (const turns of [0.125, 0.375, 0.625, 0.875]) {
      placed(pen, [0, 0], 1, () => solid(pen, "M0 -24 -17 -49 -6 -47 0 -54 6 -47 17 -49Z", tones, 3), turns);
    }
    const parcel = box(-30, -30, 60, 60, 15);
    solid(pen, parcel, tones, 5);
    stroke(pen, box(-26, -26, 52, 52, 12), GOLD[1], 3.5);
    if (color) placed(pen, [0, 0], 0.54, () => paintGem(pen, color, false));
    else glint(pen, [0, 0], 34);
    gloss(pen, [-15, -19], 10, -0.4);
  },
};

const tnt: Look = {
  debris: debrisOf(RED, "paper"),
  paint(pen) {
    halo(pen, "#ffc02e");
    paintFuse(pen, "M6 -28Q12 -44 31 -35");
    const bundle = () => {
      for (const x of [-21, 21, 0]) {
        solid(pen, box(x - 11.5, x ? -29 : -33, 23, x ? 64 : 72, 8), RED, 4);
        stroke(pen, `M${x - 5} -22V28`, "#ffffff70", 3.5);
      }
      for (const y of [-16, 15]) solid(pen, box(-35, y, 70, 10, 4), GOLD, 2.5);
    };
    placed(pen, [-2, 3], 1, bundle, 0.04);
  },
};

const propeller: Look = {
  debris: debrisOf(GOLD, "star"),
  paint(pen) {
    halo(pen, "#6dffd0");
    const hues = [25, 250, 85, 150];
    for (const [index, hue] of hues.entries()) {
      const blade = () => {
        solid(pen, "M0 0C-16 -12 -22 -34 -8 -44C8 -52 24 -38 17 -24C13 -15 6 -8 0 0Z", tonesOf(hue, 0.22), 4);
        gloss(pen, [-3, -34], 7, -0.5);
      };
      placed(pen, [0, 0], 1, blade, index / 4 + 0.1);
    }
    solid(pen, disc(0, 0, 13), GOLD, 3);
    fill(pen, disc(0, 0, 5), "#fff");
  },
};

export const SPECIALS = { striped, wrapped, tnt, propeller };
