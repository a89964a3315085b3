export { placeName } from "./names";
export type { Appearance, BoardOptions, Marks, Position } from "./options";
export { BoardView } from "./view";
