import { playSettings } from "../../app/appearance";
import { BoardView } from "../../board";
import type { BoardOptions } from "../../board/options";
import { settingsChanged } from "../../store/settings";

/** A board that follows the player's settings until `signal` aborts. It shows letters as a puzzle does. */
export function studioBoard(options: BoardOptions, signal: AbortSignal): BoardView {
  const view = new BoardView({ maxCell: 76, ...options });
  const configure = () => view.configure(playSettings(true));
  configure();
  settingsChanged.listen(configure, signal);
  signal.addEventListener("abort", () => view.destroy());
  return view;
}
