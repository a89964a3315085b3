import type { Position } from "../art";
import { levelOf, positionOf, type Session } from "../engine";

/** A session's board, to draw. */
export function positionIn(session: Session): Position {
  return positionOf(levelOf(session), session.snapshot());
}
