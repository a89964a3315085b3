export { type Kinds, readPiece, type Traits, tokenFor } from "./kinds";
export { setPictures } from "./looks";
export { kindName, pieceName } from "./names";
export { pieceIcon } from "./pieces";
export type { Position } from "./position";
export { boardPicture } from "./thumbnail";

/** Fetches the art for a level's own kinds, which a level with only the base pieces does without. */
export async function loadLooks(): Promise<void> {
  await import("./kit");
}
