/** The looks of `kit/standard`, and one for any other kind. Importing this puts them to use. */

import { type Look, wardrobe } from "../looks";
import { COVERS } from "./covers";
import { FIXED } from "./fixed";
import { improvise } from "./improvised";
import { LOOSE } from "./loose";
import { SPECIALS } from "./specials";

const looks: Record<string, Look> = { ...FIXED, ...LOOSE, ...SPECIALS, ...COVERS };

/** The names that a kind can give as its `look`. */
export const LOOKS = Object.keys(looks);

Object.assign(wardrobe, { looks, improvise, version: wardrobe.version + 1 });
