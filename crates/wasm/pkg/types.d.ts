// Generated from the Rust types by `npm run types` in web/. Do not edit.

/** What wins a puzzle. */
export type Aim = "clear" | "empty";
/** A swap such as 10-11, a tap such as 10, or a booster such as hit:10. */
export type Move = string;
/** What ended a search before it knew the answer. */
export type Limit = "states" | "memory" | "caller";
/** line, cross, all, color, WxH, or rows of x and . split by /. */
export type Blast = string;
/** A built-in bot. */
export type BotKind = "random" | "greedy" | "expert" | "casual";
/** Why a piece was [placed](Event::Place). */
export type Cause = "match" | "becomes" | "spreads" | "booster";
/** A cell as a level file writes it, such as R, R!, X2, * or vase2. */
export type Cell = string;
/** A gem's letter or a kind's name. */
export type Countable = string;
/** What `collect` counts of a piece. */
export type Counts = "layers" | "pieces";
/** How a wave's points grow with the number *n* of gems that it clears. */
export type Curve = "linear" | "square";
/** A way across the board. */
export type Heading = "down" | "up" | "left" | "right";
/** five, cross, four, square, or the size of a tapped group. */
export type Match = string;
/** A kind's name. */
export type Name = string;
/** The way that an arrow key or a swipe points. */
export type Direction = "up" | "down" | "left" | "right";
/**
 * One thing that happened during a move. Applied in order to the old board, the events give the new one.
 *
 * A move opens with [`Swap`](Event::Swap), [`Tap`](Event::Tap) or [`Boost`](Event::Boost). Each
 * [`Wave`](Event::Wave) then has, in this order: matches, firings, what the hits did, what left at exits, what
 * was placed, the score, and the settling. Belts, fuses and spreading follow the waves.
 */
export type GameEvent =
  | {
      /** The move's first cell. */
      from: number;
      /** The move's second cell. */
      to: number;
      type: "swap";
    }
  | {
      /** The tapped cell. */
      cell: number;
      type: "tap";
    }
  | {
      /** Counted from 1. */
      number: number;
      type: "wave";
    }
  | {
      /** Their cells, ascending. */
      cells: number[];
      /** Their colour. */
      gem: Gem;
      type: "match";
    }
  | {
      /** Where it fired from; a combo's centre. */
      cell: number;
      /** Every cell that it hit, ascending. */
      hits: number[];
      /** The other special of a combo. */
      partner: Partner | null;
      /** The special in that cell. */
      special: Special;
      /** The cells of the gems that a prism chose, ascending. */
      targets: number[];
      type: "fire";
    }
  | {
      /** Where it was. */
      cell: number;
      /** What it was. */
      piece: Cell;
      type: "remove";
    }
  | {
      /** The crate's cell. */
      cell: number;
      /** The layers left; at 0 the cell is empty. */
      layers: number;
      type: "crack";
    }
  | {
      /** The gem's cell. */
      cell: number;
      type: "unchain";
    }
  | {
      /** The cell. */
      cell: number;
      /** The layers left. */
      layers: number;
      type: "melt";
    }
  | {
      /** Where it was placed. */
      cell: number;
      /** Which special. */
      special: Special;
      type: "make";
    }
  | {
      /** The points added. */
      points: number;
      /** The score after them. */
      total: number;
      type: "score";
    }
  | {
      /** Where it was. */
      from: number;
      /** Where it came to rest. */
      to: number;
      type: "fall";
    }
  | {
      /** Where it came to rest. */
      cell: number;
      /** Its colour. */
      gem: Gem;
      type: "enter";
    }
  | {
      /** Where it was. */
      from: number;
      /** Where it went. */
      to: number;
      type: "slide";
    }
  | {
      /** Where it was. */
      from: number;
      /** Where it went. */
      to: number;
      type: "collapse";
    }
  | {
      /** The cells of the loose gems, ascending. */
      cells: number[];
      /** The gem now in each of those cells. */
      gems: Gem[];
      /** Whether the old gems could not be arranged, so that new ones were dealt. */
      redealt: boolean;
      type: "shuffle";
    }
  | {
      /** How. */
      status: Status;
      type: "end";
    }
  | {
      /** Which, as it was played. */
      booster: Move;
      /** The cells that it blasts in the first wave, ascending. */
      hits: number[];
      type: "boost";
    }
  | {
      /** Where it fired from; a combo's centre; a large piece's bottom left. */
      cell: number;
      /** Every cell that it hit, ascending. */
      hits: number[];
      /** The other special of a combo. */
      partner: Joined | null;
      /** The piece in that cell. */
      piece: Cell;
      /** The cells of the gems that a prism chose, ascending. */
      targets: number[];
      type: "blast";
    }
  | {
      /** The special whose blast it carried. */
      carries: Cell | null;
      /** Where it was launched. */
      from: number;
      /** Every cell that it hit, ascending. */
      hits: number[];
      /** What launched it. */
      piece: Cell;
      /** Its target. */
      to: number;
      type: "seek";
    }
  | {
      /** Its cell. */
      cell: number;
      /** The piece as it is now. */
      piece: Cell;
      /** The layers that it lost. */
      taken: number;
      type: "chip";
    }
  | {
      /** Its cell. */
      cell: number;
      /** The special as it is now, with no colour. */
      piece: Cell;
      type: "light";
    }
  | {
      /** Its cell. */
      cell: number;
      /** The cover as it was. */
      cover: Token;
      /** The cover as it is now, if any of it is left. */
      left: Token | null;
      type: "peel";
    }
  | {
      /** The cell with the lower number. */
      cell: number;
      /** The layers left; at 0 the wall is gone. */
      layers: number;
      /** The cell on the wall's other side. */
      other: number;
      type: "breach";
    }
  | {
      /** The exit. */
      cell: number;
      /** What it was. */
      piece: Cell;
      type: "leave";
    }
  | {
      /** Why. */
      cause: Cause;
      /** Its cell. */
      cell: number;
      /** The neighbour from which it spread, if it did. */
      from: number | null;
      /** What it is. */
      piece: Cell;
      type: "place";
    }
  | {
      /** The gem's cell. */
      cell: number;
      /** The cover. */
      cover: Token;
      /** The neighbour from which it spread. */
      from: number;
      type: "cover";
    }
  | {
      /** The cells that it passed: where it was first, and where it came to rest last. */
      path: number[];
      /** The cells of the path that it left through a portal. */
      portals: number[];
      type: "travel";
    }
  | {
      /** The cells that it passed: the entry first, and where it came to rest last. */
      path: number[];
      /** What it is. */
      piece: Cell;
      /** The cells of the path that it left through a portal. */
      portals: number[];
      type: "spawn";
    }
  | {
      /** Its cells. Each passed its piece and cover to the next, and the last to the first. */
      cells: number[];
      type: "convey";
    }
  | {
      /** Its cell. */
      cell: number;
      /** The piece as it is now. */
      piece: Cell;
      type: "tick";
    };
export type Gem = "R" | "S" | "E" | "T" | "A" | "P" | "O" | "D";
/** A kind's name with its direction, count and colour, such as honey2. */
export type Token = string;
/** Two cells, and the wall's layers if it has any: 10-11 or 10-11:2. */
export type Wall = string;
/** How a player moves. */
export type Mode = "swap" | "tap";
/** What the lost games left of one part of the goal. */
export type GoalReport =
  | {
      kind: "clear";
      /** How much of it those losses left, on average. */
      mean_left: number;
      /** How much of it the goal wants. */
      needs: number;
      /** The losses that left it unfinished. */
      unfinished: number;
    }
  | {
      kind: "collect";
      of: Gem;
      /** How much of it those losses left, on average. */
      mean_left: number;
      /** How much of it the goal wants. */
      needs: number;
      /** The losses that left it unfinished. */
      unfinished: number;
    }
  | {
      kind: "score";
      /** How much of it those losses left, on average. */
      mean_left: number;
      /** How much of it the goal wants. */
      needs: number;
      /** The losses that left it unfinished. */
      unfinished: number;
    }
  | {
      kind: "remove";
      of: Removal;
      /** How much of it those losses left, on average. */
      mean_left: number;
      /** How much of it the goal wants. */
      needs: number;
      /** The losses that left it unfinished. */
      unfinished: number;
    }
  | {
      kind: "collect";
      of: Name;
      /** How much of it those losses left, on average. */
      mean_left: number;
      /** How much of it the goal wants. */
      needs: number;
      /** The losses that left it unfinished. */
      unfinished: number;
    }
  | {
      kind: "remove";
      of: Name;
      /** How much of it those losses left, on average. */
      mean_left: number;
      /** How much of it the goal wants. */
      needs: number;
      /** The losses that left it unfinished. */
      unfinished: number;
    };
/** Something that a goal wants off the board. */
export type Removal = "ice" | "crates" | "chains" | "coins" | "gems";
export type Special = "-" | "|" | "*" | "@";
/** What happens when there is no legal move. */
export type Stuck = "shuffle" | "end";
/**
 * What a link opens. Each `level` is the text of a level file, which the link does not check.
 *
 * ```
 * use gemfall_controller::link::Link;
 *
 * let link = Link::Play { level: "size = '8x8'".into(), seed: Some(7) };
 * assert_eq!(Link::from_fragment(&link.to_fragment()?)?, link);
 * # Ok::<(), gemfall_controller::link::LinkError>(())
 * ```
 */
export type Link =
  | {
      kind: "play";
      /** The level's text. */
      level: string;
      /** The seed, in place of the level's own. */
      seed: number | null;
    }
  | {
      kind: "studio";
      /** The level's text. */
      level: string;
    }
  | {
      kind: "replay";
      /** The level's text. */
      level: string;
      /** The moves that were played. */
      moves: Move[];
      /** The game's seed. */
      seed: number;
    };
/** What an input did. Once the game is over, every input but undo, restart and extra moves is ignored. */
export type Outcome =
  | {
      type: "ignored";
    }
  | {
      /** Where it is now. */
      cell: number;
      type: "cursor";
    }
  | {
      /** Its cell. */
      cell: number;
      type: "fixed";
    }
  | {
      /** Its cell. */
      cell: number;
      type: "selected";
    }
  | {
      type: "released";
    }
  | {
      /** What happened. */
      events: GameEvent[];
      /** The move. */
      move: Move;
      type: "played";
    }
  | {
      /** The cells that it names. */
      cells: number[];
      /** The move. */
      move: Move;
      /** Why. */
      refusal: Refusal;
      type: "refused";
    }
  | {
      type: "undone";
    }
  | {
      type: "restarted";
    };
/** Gems' letters, such as RTA. */
export type Palette = string;
/** How far one part of the goal has come. */
export type Progress =
  | {
      kind: "clear";
      /** How much is done. It never exceeds `needs`. */
      has: number;
      /** How much is wanted in all. The part holds when `has` equals it. */
      needs: number;
    }
  | {
      kind: "collect";
      of: Gem;
      /** How much is done. It never exceeds `needs`. */
      has: number;
      /** How much is wanted in all. The part holds when `has` equals it. */
      needs: number;
    }
  | {
      kind: "score";
      /** How much is done. It never exceeds `needs`. */
      has: number;
      /** How much is wanted in all. The part holds when `has` equals it. */
      needs: number;
    }
  | {
      kind: "remove";
      of: Removal;
      /** How much is done. It never exceeds `needs`. */
      has: number;
      /** How much is wanted in all. The part holds when `has` equals it. */
      needs: number;
    }
  | {
      kind: "collect";
      of: Name;
      /** How much is done. It never exceeds `needs`. */
      has: number;
      /** How much is wanted in all. The part holds when `has` equals it. */
      needs: number;
    }
  | {
      kind: "remove";
      of: Name;
      /** How much is done. It never exceeds `needs`. */
      has: number;
      /** How much is wanted in all. The part holds when `has` equals it. */
      needs: number;
    };
/** Why a move was not played. A refused move changes nothing but the count of mistakes. */
export type Refusal =
  | "game_over"
  | "off_board"
  | "not_movable"
  | "not_adjacent"
  | "no_match"
  | "refill_exhausted"
  | "endless_cascade"
  | "no_target";
/** Where a kind stands on the board. */
export type Role = "piece" | "special" | "cover" | "ground" | "edge";
/** Where a win rate lies, beside a band. */
export type Standing = "inside" | "unclear" | "too_hard" | "too_easy";
/** Whether a game goes on, or how it ended. */
export type Status = "playing" | "won" | "out_of_moves" | "stuck" | "locked" | "exploded";
/** What a search proved. */
export type Verdict = "solved" | "unsolvable" | "unknown" | "found";

/** The best line that a search for score found. It serializes as `gemfall best --json` prints it. */
export interface Best {
  /** The length of the route. */
  moves: number;
  /** Whether no line of play scores more. */
  proved: boolean;
  /** The moves, none of them refused. */
  route: Move[];
  /** The game's score after the route. */
  score: number;
  /** Moves tried, refused ones included. */
  states: number;
  /** The game's status after the route. */
  status: Status;
  /** Unless it is proved, what ended the search. */
  stopped_by?: Limit;
}
/** The budget of a search for score: 10 seconds, unless `seconds` or `maxStates` is given. */
export interface BestOptions {
  /** The most memory for stored states; by default 850 MB. */
  maxBytes?: number;
  /** The most moves to try. */
  maxStates?: number;
  /** The most time. */
  seconds?: number;
}
/** What a level's pieces are and how they move, with every default filled in. */
export interface Description {
  /** Rings of cells that pass their pieces on after each move. */
  belts: number[][];
  /** The paths along which pieces fall, each from its first cell to its last. */
  chutes: number[][];
  /** The cells where new pieces come in, ascending. */
  entries: number[];
  /** The cells where coins leave, ascending. */
  exits: number[];
  /** Which way a piece falls in each cell. */
  gravity: Heading[];
  /** The catalogue: the base kinds, then the level's own. Each has its `hit_by`. */
  kinds: Kind[];
  /** The cells of each large piece on the written board, ascending. Such a piece never moves. */
  large: number[][];
  /** Which special each match makes, in the order in which they are tried. */
  makes: [Match, Name][];
  /** Pairs of cells: a piece falls from the first to the second. */
  portals: [number, number][];
  /** The rules that give pieces in place of new gems. */
  spawn: Spawn[];
}
/**
 * What a piece, a special or a cover is. The fields have the names and meanings of a level file's keys, and
 * those that its role has no key for stay as [`Kind::new`] sets them.
 */
export interface Kind {
  /** Whether a special that fires singly fires once more in the next wave. */
  again: boolean;
  /** What may take its place when a hit takes its last layer. */
  becomes: Cell[];
  /** What it hits when it fires. */
  blast: Blast | null;
  /** Whether it has a colour, and matches as a gem of that colour. */
  colored: boolean;
  /** The gems that it spreads to at once. */
  count: number;
  /** What `collect` counts of it. */
  counts: Counts;
  /** Whether it loses layers without ever running out. */
  endless: boolean;
  /** The calm moves after which it spreads. */
  every: number;
  /** Whether it leaves when it rests on an exit. */
  exits: boolean;
  /** The moves that there are to remove it, unless its token says otherwise. */
  fuse: number | null;
  /** What strikes it. With `None` that follows from its other traits: see [`Kind::hits`]. */
  hit_by: HitBy | null;
  /** What to call it on screen. */
  label: string | null;
  /** The hits that it takes, unless its token says otherwise. */
  layers: number;
  /** The picture to draw it with. */
  look: string | null;
  /** Whether it falls and can be swapped. */
  loose: boolean;
  /** Whether the colour under a cover shows. */
  matches: boolean;
  /** What tokens and goals call it. */
  name: Name;
  /** What takes a layer from a cover each time that it is counted. */
  opened_by: Countable | null;
  /** The table that defines it. */
  role: Role;
  /** The seekers that it launches when it fires. */
  seeks: number;
  /**
   * Its columns and rows.
   *
   * @minItems 2
   * @maxItems 2
   */
  size: [number, number];
  /** What it may lay on the gems beside it. A file's `true` is its own token. */
  spreads: Cell[];
  /** Whether it stops rockets. */
  stops: boolean;
}
/** The hits that strike a kind, apart from being matched itself. */
export interface HitBy {
  /** The colours whose matches strike it from beside. */
  beside: Palette;
  /** Whether a blast strikes it. */
  blast: boolean;
}
/** A rule that gives a piece in place of a new gem. The fields have the names and meanings of a file's keys. */
export interface Spawn {
  /** The entries at which it applies. `None` is all of them. */
  at: number[] | null;
  /** How often it applies, in percent. */
  chance: number | null;
  /** The fewest moves from one gift to the next. */
  every: number | null;
  /** It gives none while the board holds this many of the kind. */
  max: number | null;
  /** What it gives. */
  piece: Cell;
  /** The most that it gives in a game. */
  total: number | null;
}
/** How hard a puzzle's route is to find. It measures the search, not people. */
export interface Difficulty {
  /** The number of legal moves at each step of the route. */
  choices: number[];
  /** The share of those lines that fail, from 0 to 1. */
  fail_share: number;
  /** The lines of play, each to the move limit or a dead end. One of them wins. */
  lines: number;
  /** log₂ of the product of `choices`, plus `traps`, to one decimal. Guessing is twice as hard for each point. */
  rating: number;
  /** The steps at which a wrong move clears more gems than the right one. */
  traps: number;
}
/** The second special of a combo. */
export interface Partner {
  /** Its cell. */
  cell: number;
  /** Which special it is. */
  special: Special;
}
/** The second special of a [`Blast`](Event::Blast)'s combo. */
export interface Joined {
  /** Its cell. */
  cell: number;
  /** Which special it is. */
  piece: Cell;
}
/** How pieces move over the board. The fields have the names and meanings of a level file's keys. */
export interface Flow {
  /** Rings of cells that pass their pieces on after each move. */
  belts: number[][];
  /** The cells where new pieces come in. `None` is the first of each chute. */
  entries: number[] | null;
  /** The cells where coins leave. `None` is the last of each chute. */
  exits: number[] | null;
  /** Which way pieces fall: one heading for the whole board, or one for each cell. */
  gravity: Heading[];
  /** Pairs of cells: a piece falls from the first to the second. */
  portals: [number, number][];
  /** Whether pieces fall through holes. */
  through_holes: boolean;
  /** The walls between neighbours. */
  walls: Wall[];
}
/** The puzzle that is wanted. */
export interface GenerateOptions {
  /** Colours, 2 to 8. */
  colors: number;
  /** The generator's version. Name one to get the same puzzle from later releases. */
  generator?: number;
  /** By default `clear`. */
  goal?: Aim;
  /** Rows, 1 to 16. */
  height: number;
  /** By default `swap`. */
  mode?: Mode;
  /** The length of the one shortest route, 1 to 20. */
  moves: number;
  /** The level's name, in place of `Puzzle SEED`. */
  name?: string;
  /** Which of the many such puzzles; by default 0. */
  seed?: number;
  /** Columns, 1 to 16. */
  width: number;
}
/** The gems that one tap would match. */
export interface Group {
  /** Their cells, ascending. */
  cells: number[];
  /** The base special that the tap would make. */
  makes: Special | null;
  /** The same for any special, a level's own too. It has no colour yet. */
  piece: Cell | null;
}
/** All that can be said of a level's text. Its problems' spans count UTF-16 units, as a text field does. */
export interface Inspection {
  errors: Problem[];
  /** Those of them that come from an included file or a built-in kit, and its path or name. */
  included: [Name, string][];
  /** The files that it includes, from its own folder. */
  includes: string[];
  /** Every kind that the level can use, the unused ones of its kits too. */
  kinds: Kind[];
  /** The same for levels that differ only in name, notes, seed and stars. */
  rules_key: string | null;
  /** What the text says, if every value in it could be read. It may still have errors. */
  setup: Setup | null;
  /** The win rates that its notes ask for. */
  target: Target | null;
  warnings: Problem[];
  /** A text that includes no file and says the same, if this one includes any and has no error. */
  whole: string | null;
}
/**
 * One error or warning about a level. It displays as `line:column: message; help`, after `in file:` if
 * it stands in an included file.
 */
export interface Problem {
  /** The cells concerned, if any. */
  cells: number[];
  /** The character of that line at which `span` starts, counted from 1. */
  column: number | null;
  /** The included file that `span`, `line` and `column` are in, relative to the level's folder. */
  file?: string;
  /** What to do about it. */
  help: string | null;
  /** The setting concerned, such as `moves` or `goal.collect`. */
  key: string | null;
  /** The line on which `span` starts, counted from 1. */
  line: number | null;
  /** What is wrong. It holds no control character. */
  message: string;
  /** The UTF-8 bytes of the level's text that it points at, if the level was read from text. */
  span: Span | null;
}
export interface Span {
  end: number;
  start: number;
}
/** Everything that a level says, unchecked. `goal_clear` is a file's `goal.clear`, and so on. */
export interface Setup {
  board: Cell[];
  bomb: boolean;
  collapse: boolean;
  colors: Gem[];
  /** One for each cell. */
  covers: (Token | null)[];
  flow: Flow;
  goal_clear: number | null;
  goal_collect: [Gem, number][];
  goal_collect_kinds: [Name, number][];
  goal_remove: Removal[];
  goal_remove_kinds: Name[];
  goal_score: number | null;
  height: number;
  ice: number[];
  kinds: Kind[];
  makes: [Match, Name][];
  meta: [string, string][];
  min_group: number;
  mistakes: number | null;
  mode: Mode;
  moves: number | null;
  name: string;
  prism: boolean;
  queue: Gem[];
  refill: "random" | "none" | "queue";
  repeat: number;
  rocket: boolean;
  score_cascade: boolean;
  score_curve: Curve;
  score_gem: number;
  score_move_left: number;
  /**
   * @minItems 3
   * @maxItems 3
   */
  score_stars: [number, number, number] | null;
  score_win: number;
  seed: number;
  settle: boolean;
  slide: boolean;
  spawn: Spawn[];
  stuck: Stuck | null;
  swap_any: boolean;
  swap_empty: boolean;
  swap_upright: boolean;
  then_random: boolean;
  weights: number[];
  width: number;
}
/**
 * The win rates that are wanted of a level, as in `meta.target = "greedy 40-60%"`.
 *
 * ```
 * use gemfall_search::playtest::Target;
 *
 * assert_eq!("40-60%".parse::<Target>()?.band, [0.4, 0.6]);
 * assert_eq!("greedy 78%".parse::<Target>()?.band, [0.73, 0.83]);
 * assert!("a breather".parse::<Target>().is_err());
 * # Ok::<(), Box<dyn std::error::Error>>(())
 * ```
 */
export interface Target {
  /** The win rate that tuning aims at. */
  aim: number;
  /**
   * The lowest and the highest win rate that will do, from 0 to 1.
   *
   * @minItems 2
   * @maxItems 2
   */
  band: [number, number];
  /** The bot whose win rate is meant, if one is named. */
  bot: BotKind | null;
}
/** What a level says. */
export interface LevelInfo {
  /** The board as written, row by row: `?` is a gem to be dealt. */
  cells: Cell[];
  colors: Gem[];
  /** The cover on each cell, with `.` for none. */
  covers: Cell[];
  /** Without a goal, the level cannot be won. */
  has_goal: boolean;
  height: number;
  /** The layers of ice on each cell. */
  ice: number[];
  /** Whether nothing is left to chance: a written board, no random refill or choice, and no shuffle. */
  is_fixed: boolean;
  /** Notes such as `tip` and `author`. */
  meta: {
    [k: string]: string;
  };
  /** In tap mode, the smallest group that clears. */
  min_group: number;
  mistake_limit: number | null;
  mode: Mode;
  move_limit: number | null;
  name: string;
  refill: "random" | "none" | "queue";
  /** The seed to use when no other is given. */
  seed: number;
  /** Which specials matches make by the key `specials`. A description's `makes` has them all. */
  specials: ("rocket" | "bomb" | "prism")[];
  /**
   * The scores for one, two and three stars.
   *
   * @minItems 3
   * @maxItems 3
   */
  stars: [number, number, number] | null;
  /** The walls at the start. */
  walls: Wall[];
  width: number;
}
/** The games that were not won, by how they ended. */
export interface Losses {
  /** Every legal move was refused, or the bot gave up. */
  blocked: number;
  /** A fuse ran out. */
  exploded: number;
  /** The move limit was reached. */
  out_of_moves: number;
  /** The level has no move limit, and the game reached `max_moves`. */
  stopped: number;
  /** A dead board: no legal move, and no shuffle gave one. */
  stuck: number;
}
/** How a measure is spread over the games: `p10` is the least value that 10% of them do not exceed. */
export interface Percentiles {
  /** The greatest. */
  max: number;
  /** The least. */
  min: number;
  /** The 10th percentile. */
  p10: number;
  /** The lower quartile. */
  p25: number;
  /** The median. */
  p50: number;
  /** The upper quartile. */
  p75: number;
  /** The 90th percentile. */
  p90: number;
}
/** The win rate that a model expects of people on one level. */
export interface Prediction {
  /** Whether the bots find this level unlike all that were fitted, so that the interval may not hold. */
  extrapolated: boolean;
  /**
   * Where it lies for 95% of the levels that are like those fitted.
   *
   * @minItems 2
   * @maxItems 2
   */
  interval: [number, number];
  /** The win rate, from 0 to 1. */
  win_rate: number;
}
/** A level whose one shortest route the solver has proved. */
export interface Puzzle {
  /** How hard that route is to find. */
  difficulty: Difficulty;
  /** The only route that wins within the move limit. */
  route: Move[];
  /** The level's file. */
  text: string;
  /** The version of the generator that made it. */
  version: number;
}
/** How one bot fared on one level: an entry of `gemfall playtest --json`. */
export interface Report {
  /** The specials that each game started with. */
  boost: string | null;
  /** Who played. */
  bot: string;
  /** Gems cleared in all the games. */
  cleared: number;
  /** The expert's effort. */
  effort: number | null;
  /** Attempts for each win, on average. */
  expected_attempts: number | null;
  /** Games played. */
  games: number;
  /** What the losses left of each part of the goal. */
  goals: GoalReport[];
  /** Whether the level can be won at all. */
  has_goal: boolean;
  /** For each cell, the share of the losses that left such a thing in it. Empty if there is nothing to show. */
  heat: number[];
  /** What `heat` counts, such as `"ice"`. */
  heat_of: string | null;
  /** The level, as the caller named it. */
  level: string;
  /** The percentage of the goal done in a loss, averaged over the goal's parts. */
  loss_progress: Percentiles | null;
  /** The games that were not won, by how they ended. */
  losses: Losses;
  /** Where the games were stopped, if the level has no move limit. */
  max_moves: number;
  /** The level's notes. */
  meta: {
    [k: string]: string;
  };
  /** The level's move limit. */
  move_limit: number | null;
  /** Moves played in all the games. */
  moves: number;
  /** The moves left on a win, if there is a limit. */
  moves_left: Percentiles | null;
  /** The moves that a win took. */
  moves_to_win: Percentiles | null;
  /** The level's own name. */
  name: string;
  /** Losses with at least 90% of the goal done. */
  near_misses: number;
  /** People's win rate, as a model predicts it. */
  players: Prediction | null;
  /** The precision at which the games were stopped. */
  precision: number | null;
  /** Points scored in all the games. */
  score: number;
  /** The final scores, rounded down to three significant digits. */
  scores: Percentiles | null;
  /** The seed from which each game's own was made. */
  seed: number;
  /** Games with at least one shuffle. */
  shuffled_games: number;
  /** Shuffles in all the games. */
  shuffles: number;
  /** The casual bot's skill. */
  skill: number | null;
  /**
   * Suggested star scores, which about all, half and a sixth of the wins reach.
   *
   * @minItems 3
   * @maxItems 3
   */
  stars: [number, number, number] | null;
  /** How the win rate stands to the level's target, if this bot's is the one meant. */
  target: TargetReport | null;
  /** The seed of a loss with the median progress or, with no goal, the median score. */
  typical_loss: number | null;
  /** The seed of a win that took the median number of moves. */
  typical_win: number | null;
  /** What is legal in the level but surely unmeant. */
  warnings: Problem[];
  /** Their share, from 0 to 1. */
  win_rate: number;
  /**
   * The win rate with a limit of 1 move, 2 moves, and so on to twice the level's own; any further limit has
   * the last rate listed. It is exact for `random` and `greedy`, and an estimate for a bot that watches the
   * limit.
   */
  win_rate_by_limit: number[];
  /**
   * The win rate's 95% interval.
   *
   * @minItems 2
   * @maxItems 2
   */
  win_rate_interval: [number, number];
  /** Games won. */
  wins: number;
}
/** How a win rate stands to its level's target. */
export interface TargetReport {
  /**
   * The lowest and the highest win rate that will do.
   *
   * @minItems 2
   * @maxItems 2
   */
  band: [number, number];
  /** Where the win rate lies. */
  verdict: Standing;
}
/** All that decides a game in hand. Resuming plays it again, so a save cannot hold an impossible position. */
export interface SavedGame {
  /** Every move tried, refused ones too, every booster played and every `undo`, separated by spaces. */
  attempts: string;
  /** The level's text. */
  level: string;
  /** The game's seed. */
  seed: number;
  /** The version of this format. */
  version: number;
}
/** Everything that a view draws. */
export interface Snapshot {
  /** The game goes on, but every legal move would be refused. */
  blocked: boolean;
  /** Boosters played. */
  boosters: number;
  /** Whether there is a move to take back. */
  can_undo: boolean;
  /** The cells, row by row from the top left. */
  cells: Cell[];
  /** Gems cleared. */
  cleared: number;
  /** The cover on each cell, with `.` for none. */
  covers: Cell[];
  /** The cursor's cell, which is never a hole. */
  cursor: number;
  /** Each part of the goal. */
  goals: Progress[];
  /** The layers of ice on each cell. */
  ice: number[];
  /** The legal moves. */
  legal: Move[];
  /** Mistakes made. */
  mistakes: number;
  /** Moves played. */
  moves: number;
  /** Moves left under the limit, if there is one. */
  moves_left: number | null;
  /** How many gems a written queue has left. */
  queue_left: number | null;
  /** Why the last move was refused, until the next selection, move, undo or restart. */
  refusal: Refusal | null;
  /** The score. */
  score: number;
  /** The selected cell. */
  selected: number | null;
  /**
   * 0 to 3: the star scores reached, and at least one for a win. Without star scores a win is judged
   * by the level's par, and without a par it earns three.
   */
  stars: number;
  /** Whether the game goes on, or how it ended. */
  status: Status;
  /** The next gems of a written queue, at most 32. */
  upcoming: Gem[];
  /** The walls that still stand. */
  walls: Wall[];
}
/** The answer of a search. It serializes as `gemfall solve --json` prints it. */
export interface Solution {
  /** If unknown or found, the length below which there is no route. */
  at_least?: number;
  /** If solved or found, the length of the route. */
  moves?: number;
  /** What was proved. */
  result: Verdict;
  /** If solved or found, the route. The exact search gives the first in the order of the legal lists. */
  route?: Move[];
  /** If solved, how many routes have that length, capped at 2^53 − 1. A search for any win does not count them. */
  routes?: number;
  /** Moves tried, refused ones included. */
  states: number;
  /** If unknown or found, what ended the search. */
  stopped_by?: Limit;
  /** Distinct states held in memory at the end. */
  stored: number;
}
/** The budget of a search. The first limit that it meets ends it. */
export interface SolveOptions {
  /** Find any win, then shorter ones: for 10 seconds, unless `seconds` or `maxStates` is given. */
  any?: boolean;
  /** The most memory for stored states; by default 850 MB. */
  maxBytes?: number;
  /** The most moves to try. */
  maxStates?: number;
  /** The most time. */
  seconds?: number;
}
/** A snapshot of a game, in the shape of the command line's JSON. */
export interface State {
  /** The rows, top first, with the cells' names separated by spaces. */
  board: string[];
  /** Boosters played. */
  boosters: number;
  /** Gems cleared. */
  cleared: number;
  /** The covers, laid out like `board` with `.` for none, if the level defines any. */
  covers?: string[];
  /** Each part of the goal. */
  goals: Progress[];
  /** The layers of ice, laid out like `board`. */
  ice: string[];
  /** The legal moves; none once the game is over. */
  legal: Move[];
  /** Mistakes made. */
  mistakes: number;
  /** Moves played. */
  moves: number;
  /** Moves left under the limit, if there is one. */
  moves_left: number | null;
  /** New gems so far, not counting the dealt ones. */
  refilled: number;
  /** The score. */
  score: number;
  /** Shuffles so far. */
  shuffles: number;
  /** Whether the game goes on, or how it ended. */
  status: Status;
  /** The walls that still stand, if the level has any. */
  walls?: Wall[];
}
/** What came of a move. */
export interface Step {
  /** What happened, in order. Applied to the old board, the events give the new one. */
  events: GameEvent[];
  move: Move;
  /** Why the move was refused, or `null` if it was played. */
  refused: Refusal | null;
  /** How many waves it ran; 0 if it was refused. */
  waves: number;
}
/** A drawing's flow, with every default filled in. */
export interface Trace {
  /** The paths along which pieces fall, each from its first cell to its last. */
  chutes: number[][];
  entries: number[];
  exits: number[];
  /** The cells that no new piece reaches, even with all that can be broken out of the way. */
  unreached: number[];
}
/** A move limit that was played, and the win rate that it gave. */
export interface Trial {
  /** The move limit. */
  moves: number;
  /** The win rate. */
  win_rate: number;
}
/** The move limit for a wanted win rate: the answer of `gemfall tune --json`. */
export interface Tuning {
  /**
   * The lowest and the highest win rate that will do.
   *
   * @minItems 2
   * @maxItems 2
   */
  band: [number, number];
  /** Who played. */
  bot: string;
  /** Games played with each limit that was tried. */
  games: number;
  /** The move limit. */
  moves: number;
  /** Whether the win rate lies in that band. */
  reached: boolean;
  /**
   * Suggested star scores for that limit, which about all, half and a sixth of the wins reach.
   *
   * @minItems 3
   * @maxItems 3
   */
  stars: [number, number, number] | null;
  /** The win rate that was wanted. */
  target: number;
  /** Every limit that was played in full, lowest first. */
  tried: Trial[];
  /** The win rate in games played with that limit. */
  win_rate: number;
  /**
   * Its 95% interval.
   *
   * @minItems 2
   * @maxItems 2
   */
  win_rate_interval: [number, number];
}
