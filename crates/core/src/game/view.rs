//! Looking at a game.

use super::{Game, Run};
use crate::engine::Rules;
use crate::engine::bits::{Bits, WIDE};
use crate::engine::legal::Listed;
use crate::engine::links::Pairs;
use crate::engine::shape::Shape;
use crate::{Cell, Gem, Level, Move, Progress, Role, Special, State, Status, Token, Wall};

/// The gems that one tap would match.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Group {
    /// Their cells, ascending.
    pub cells: Vec<usize>,
    /// The base special that the tap would make.
    pub makes: Option<Special>,
    /// The same for any special, a level's own too. It has no colour yet.
    pub piece: Option<Cell>,
}

impl Game {
    /// The level being played.
    #[inline]
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The seed from which refills and shuffles come.
    #[inline]
    pub fn seed(&self) -> u64 {
        self.run.seed
    }

    /// Whether the game goes on, or how it ended.
    #[inline]
    pub fn status(&self) -> Status {
        self.run.status
    }

    /// Moves played; refused ones do not count.
    #[inline]
    pub fn moves(&self) -> u64 {
        self.run.position.moves
    }

    /// Moves left under the limit, if there is one.
    #[inline]
    pub fn moves_left(&self) -> Option<u64> {
        self.run.moves_left()
    }

    /// Mistakes made.
    #[inline]
    pub fn mistakes(&self) -> u64 {
        self.run.mistakes
    }

    /// Gems cleared.
    #[inline]
    pub fn cleared(&self) -> u64 {
        self.run.position.tally.cleared
    }

    /// The score.
    #[inline]
    pub fn score(&self) -> u64 {
        self.run.position.tally.score
    }

    /// New gems so far, not counting the dealt ones.
    #[inline]
    pub fn refilled(&self) -> u64 {
        self.run.position.refilled
    }

    /// Shuffles so far.
    #[inline]
    pub fn shuffles(&self) -> u64 {
        self.run.shuffles
    }

    /// Boosters played.
    #[inline]
    pub fn boosters(&self) -> u64 {
        self.run.boosters
    }

    /// What a cell holds, under any cover. A number past the last cell is a hole.
    #[inline]
    pub fn cell(&self, cell: usize) -> Cell {
        let piece = |bit| self.run.position.spot(bit).piece;
        let name = |piece| self.level.setup().catalogue().cell(piece);
        self.bit(cell).map_or(Cell::Hole, |bit| piece(bit).map_or(Cell::Empty, name))
    }

    /// What every cell holds, row by row from the top left.
    #[inline]
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> {
        (0..self.level.rules().layout.area()).map(|cell| self.cell(cell))
    }

    /// The layers of ice on a cell.
    #[inline]
    pub fn ice(&self, cell: usize) -> u8 {
        self.bit(cell).map_or(0, |bit| self.run.position.board.ice_at(bit))
    }

    /// The cover on a cell.
    pub fn cover(&self, cell: usize) -> Option<Token> {
        let cover = self.run.position.spot(self.bit(cell)?).cover?;
        Some(self.level.setup().catalogue().token(cover))
    }

    /// The walls that still stand, in the order of their cells.
    pub fn walls(&self) -> Vec<Wall> {
        let walls = &self.run.position.own().ledger.walls;
        walls.list(&self.level.rules().layout, walls.standing)
    }

    /// Whether a cell holds a piece that can fall and be swapped: a loose one with no cover.
    pub fn is_loose(&self, cell: usize) -> bool {
        self.bit(cell).is_some_and(|bit| self.run.position.board.loose().has(bit))
    }

    /// Whether a cell holds a special that a tap would fire: one with no colour and no cover.
    pub fn fires(&self, cell: usize) -> bool {
        self.bit(cell).is_some_and(|bit| self.run.position.board.triggers().has(bit))
    }

    /// How many of a base special are on the board, with no cover.
    #[inline]
    pub fn count(&self, special: Special) -> u32 {
        let board = &self.run.position.board;
        if board.token.any() {
            (board.token & !board.own & board.with_code(special as u8)).count()
        } else {
            0
        }
    }

    /// Each part of the goal and how far it has come: `clear`, `collect` by colour and by name, `score`, then `remove`.
    #[inline]
    pub fn goals(&self) -> impl Iterator<Item = Progress> {
        let rules = self.level.rules();
        rules.goal.progress(&rules.table, &self.run.position)
    }

    /// The gems left in a written queue, next first. Random refills are never shown.
    pub fn upcoming(&self) -> impl Iterator<Item = Gem> {
        self.level.rules().source.upcoming(self.refilled())
    }

    /// What a tap on this cell would match, if it is a gem that can be tapped. Always `None` in swap mode.
    pub fn group(&self, cell: usize) -> Option<Group> {
        let rules = self.level.rules();
        let layout = &rules.layout;
        let group = self.run.group(rules, self.bit(cell)?)?;
        let has_place = group.meets(self.run.position.board.plain_gems());
        let made = rules.makes.by_group(Shape::wide(layout), group).filter(|_| has_place);
        let piece = made.map(|special| self.level.setup().catalogue().cell(special));
        let makes = if let Some(Cell::Special(special)) = piece { Some(special) } else { None };
        Some(Group { cells: layout.numbers(group), makes, piece })
    }

    /// The legal moves, by first cell, a cell's tap before its swaps. There are none once the game is over.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        self.legal_moves_into(&mut moves);
        moves
    }

    /// Replaces the contents of `moves` with the [legal moves](Game::legal_moves), to save allocating.
    pub fn legal_moves_into(&self, moves: &mut Vec<Move>) {
        moves.clear();
        if let Some(listed) = self.listed() {
            listed.append_in_order(&self.level.rules().layout, moves);
        }
    }

    /// The legal moves, unless the game is over.
    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn listed(&self) -> Option<Listed> {
        if self.run.status != Status::Playing {
            return None;
        }
        let (rules, position) = (self.level.rules(), &self.run.position);
        let taps = if rules.tap_mode {
            (self.run.kernel.listed_taps)(rules, self.run.cpu, position)
        } else {
            position.board.triggers()
        };
        Some(Listed::new(Shape::wide(&rules.layout), position.swaps, taps, position.board.specials()))
    }

    /// A snapshot of everything that a player can see.
    pub fn state(&self) -> State {
        let setup = self.level.setup();
        let cover = |cell| self.cover(cell).map_or(Cell::Empty, Cell::Token).to_string();
        State {
            board: self.rows(|cell| self.cell(cell).to_string()),
            ice: self.rows(|cell| self.ice(cell).to_string()),
            covers: setup.kinds.iter().any(|kind| kind.role == Role::Cover).then(|| self.rows(cover)),
            walls: (!setup.flow.walls.is_empty()).then(|| self.walls()),
            boosters: self.boosters(),
            status: self.status(),
            moves: self.moves(),
            moves_left: self.moves_left(),
            mistakes: self.mistakes(),
            cleared: self.cleared(),
            score: self.score(),
            refilled: self.refilled(),
            shuffles: self.shuffles(),
            goals: self.goals().collect(),
            legal: self.legal_moves(),
        }
    }

    /// The bit of a cell that is on the board and no hole.
    #[inline]
    fn bit(&self, cell: usize) -> Option<u32> {
        let layout = &self.level.rules().layout;
        Some(layout.bit(cell)).filter(|&bit| cell < layout.area() && layout.cells.has(bit))
    }

    fn rows(&self, name: impl Fn(usize) -> String) -> Vec<String> {
        let names: Vec<String> = (0..self.level.rules().layout.area()).map(name).collect();
        names.chunks(self.level.setup().width).map(|row| row.join(" ")).collect()
    }
}

/// Draws the board as a level file writes it.
impl std::fmt::Display for Game {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.rows(|cell| self.cell(cell).to_string()).join("\n"))
    }
}

impl Run {
    /// The group of the loose gem at `bit`, if the level is in tap mode and the group is large enough.
    pub(super) fn group(&self, rules: &Rules, bit: u32) -> Option<Bits<WIDE>> {
        let (shape, board) = (Shape::wide(&rules.layout), &self.position.board);
        (rules.tap_mode && board.loose_gems().has(bit))
            .then(|| Pairs::alike(shape, board).flood(shape, Bits::single(bit)))
            .filter(|group| group.count() >= rules.min_group)
    }
}
