export { placeName } from "./cells";
export type { Appearance, BoardOptions, Marks, Position } from "./options";
export { BoardView } from "./view";
