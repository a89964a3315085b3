export { pieceName } from "./names";
export { pieceIcon } from "./pieces";
export { boardPicture } from "./thumbnail";
