//! A board of bare gems in tap mode, for searches that play millions of lines on it.
//!
//! It calls the engine's own groups, gravity and scoring, and leaves out what such a level cannot have. The
//! board stands in the corner of a 16 × 16 frame, so every shift is a constant and no column spans two words.

use std::array::from_fn;
use std::marker::PhantomData;

use super::Game;
use crate::engine::Rules;
use crate::engine::bits::{Bits, WIDE};
use crate::engine::board::Board;
use crate::engine::cpu::Cpu;
use crate::engine::frame::Frame;
use crate::engine::gravity::fall;
use crate::engine::links::Pairs;
use crate::engine::settle::collapse;
use crate::engine::shape::Shape;
use crate::engine::tier::Plain;
use crate::{Cell, Flow, Gem, GoalPart, Mode, Refill, Removal, Specials};

const SIDE: u32 = 16;
const WHOLE: Frame = Frame::new(SIDE, SIDE);
/// The columns of one word.
const QUARTER: Frame = Frame::new(SIDE / WIDE as u32, SIDE);

/// A place in a heap: its column × 16 + its row from the bottom.
pub type Spot = u8;

/// The gems on the board, each with a name that it keeps as it falls.
#[derive(Clone)]
pub struct Heap {
    code: [Bits<WIDE>; 3],
    gem: Bits<WIDE>,
    names: [[u8; SIDE as usize]; SIDE as usize],
    score: u64,
}

/// What a heap needs of its level.
#[derive(Clone, Copy)]
pub struct HeapRules<'a> {
    rules: &'a Rules,
    cpu: Cpu,
}

/// A set of spots.
#[derive(Clone, Copy)]
pub struct Spots(Bits<WIDE>);

/// The neighbours of one colour in a heap.
#[derive(Clone, Copy)]
pub struct Links(Pairs<WIDE>);

impl<'a> HeapRules<'a> {
    /// Runs inlined `work`, compiled for this machine's instructions.
    #[inline(always)]
    pub fn run<T>(self, work: impl FnOnce(HeapRules<'a>) -> T) -> T {
        self.cpu.run(
            #[inline(always)]
            move |cpu| work(HeapRules { cpu, ..self }),
        )
    }

    /// The number of the level's cell at a spot.
    pub fn cell(self, spot: Spot) -> usize {
        let (column, row) = (u32::from(spot) / SIDE, u32::from(spot) % SIDE);
        self.rules.layout.cell(column * self.rules.layout.frame.height + row)
    }

    #[inline(always)]
    fn shape<const N: usize>(self, frame: &'a Frame) -> Shape<'a, N, Plain> {
        // All that the plain tier assumes of a shape is that its frame has no holes.
        Shape { layout: &self.rules.layout, frame, height: SIDE, cpu: self.cpu, tier: PhantomData }
    }
}

/// Whether gems are all that the level has, none ever comes, and nothing but an empty board can win.
fn is_bare(game: &Game) -> bool {
    let (level, setup) = (&game.level, game.level.setup());
    setup.mode == Mode::Tap
        && setup.refill == Refill::None
        && setup.specials == Specials::NONE
        && setup.makes.is_empty()
        && setup.flow == Flow::default()
        && setup.covers.is_empty()
        && !level.rules().shuffles
        && game.cells().all(|cell| matches!(cell, Cell::Gem(_) | Cell::Empty))
        && game.goals().all(|goal| goal.part == GoalPart::Remove(Removal::Gems))
}

impl Heap {
    /// The game's position as a heap, if its level is that simple and its gems are at rest.
    pub fn of(game: &Game) -> Option<(Heap, HeapRules<'_>)> {
        if !is_bare(game) {
            return None;
        }
        let rules = HeapRules { rules: game.level.rules(), cpu: game.run.cpu };
        let Frame { width, height, .. } = rules.rules.layout.frame;
        let mut board = Board::EMPTY;
        for spot in (0..width).flat_map(|column| (0..height).map(move |row| column * SIDE + row)) {
            if let Cell::Gem(gem) = game.cell(rules.cell(spot as Spot)) {
                board.gem.insert(spot);
                board.put_code(Bits::single(spot), gem as u8);
            }
        }
        let written = board;
        fall(rules.shape(&WHOLE), &mut board, Bits::NONE);
        if rules.rules.collapse {
            collapse(rules.shape(&WHOLE), &mut board);
        }
        let names = from_fn(|column| from_fn(|row| (column * SIDE as usize + row) as u8));
        let heap = Heap { code: board.code, gem: board.gem, names, score: game.score() };
        (board == written).then_some((heap, rules))
    }

    /// The game's score, without what a win adds.
    #[inline(always)]
    pub fn score(&self) -> u64 {
        self.score
    }

    /// The spots that hold a gem.
    #[inline(always)]
    pub fn gems(&self) -> Spots {
        Spots(self.gem)
    }

    /// The spots that hold a gem of one colour.
    #[inline(always)]
    pub fn gems_of(&self, gem: Gem) -> Spots {
        Spots(self.board().gems_of(gem))
    }

    /// The name of the gem at a spot: the spot where it began.
    #[inline(always)]
    pub fn name(&self, spot: Spot) -> u8 {
        self.names.as_flattened()[usize::from(spot)]
    }

    /// Whether two heaps have the same colours in the same spots, and the same score.
    #[inline(always)]
    pub fn is_like(&self, other: &Heap) -> bool {
        self.score == other.score && self.gem == other.gem && self.code == other.code
    }

    /// The neighbours of one colour.
    #[inline(always)]
    pub fn links(&self, rules: HeapRules) -> Links {
        Links(Pairs::alike(rules.shape(&WHOLE), &self.board()))
    }

    /// At least one spot of every group that can be tapped, and seldom more: the groups' lower left corners.
    #[inline(always)]
    pub fn corners(&self, rules: HeapRules, Links(pairs): Links) -> Spots {
        let linked = if rules.rules.min_group > 1 { pairs.right | pairs.up } else { self.gem };
        Spots(linked & !(pairs.right << SIDE | pairs.up << 1))
    }

    /// Takes a group off the board and lets the rest settle.
    #[inline(always)]
    pub fn tap(&mut self, rules: HeapRules, Spots(group): Spots) {
        self.score += rules.rules.points(group.count(), 1);
        let floor = self.gem & WHOLE.bottom_row;
        let mut words = (0..WIDE).fold(0_u32, |words, word| words | u32::from(group.0[word] != 0) << word);
        while words != 0 {
            let word = words.trailing_zeros() as usize % WIDE;
            words &= words - 1;
            self.settle_word(rules, word, group.0[word]);
        }
        if rules.rules.collapse && floor.meets(!self.gem) {
            self.close_up(rules, floor & !self.gem);
        }
    }

    #[inline(always)]
    fn settle_word(&mut self, rules: HeapRules, word: usize, mut gone: u64) {
        let part = |plane: &Bits<WIDE>| Bits([plane.0[word] & !gone]);
        let [low, middle, high] = &self.code;
        let code = [part(low), part(middle), part(high)];
        let mut board = Board { code, gem: part(&self.gem), ..Board::EMPTY };
        fall(rules.shape(&QUARTER), &mut board, Bits::NONE);
        (0..3).for_each(|plane| self.code[plane].0[word] = board.code[plane].0[0]);
        self.gem.0[word] = board.gem.0[0];

        // A column's names are the bytes of one number. From the top down, each that went is cut out.
        while gone != 0 {
            let bit = gone.ilog2();
            gone ^= 1 << bit;
            let column = &mut self.names[word * QUARTER.width as usize + (bit / SIDE) as usize];
            let (names, below) = (u128::from_le_bytes(*column), (1 << (bit % SIDE * 8)) - 1);
            *column = (names & below | names >> 8 & !below).to_le_bytes();
        }
    }

    #[inline(always)]
    fn close_up(&mut self, rules: HeapRules, emptied: Bits<WIDE>) {
        let mut board = self.board();
        collapse(rules.shape(&WHOLE), &mut board);
        (self.code, self.gem) = (board.code, board.gem);
        for (closed, spot) in emptied.iter().enumerate() {
            let column = (spot / SIDE) as usize - closed;
            self.names.copy_within(column + 1.., column);
        }
    }

    #[inline(always)]
    fn board(&self) -> Board<WIDE, Plain> {
        Board { code: self.code, gem: self.gem, ..Board::EMPTY }
    }
}

impl Links {
    /// The group at a spot, or else its gems that are too few to tap.
    #[inline(always)]
    pub fn group(self, rules: HeapRules, spot: Spot) -> Result<Spots, Spots> {
        let group = self.0.flood(rules.shape(&WHOLE), Bits::single(spot.into()));
        if group.count() >= rules.rules.min_group { Ok(Spots(group)) } else { Err(Spots(group)) }
    }

    /// Visits each corner with a neighbour in its group, or with itself if it is alone.
    #[inline(always)]
    pub fn each_pair(self, Spots(corners): Spots, mut visit: impl FnMut(Spot, Spot)) {
        for word in 0..WIDE {
            let (up, mut left) = (self.0.up.0[word], corners.0[word]);
            let right = self.0.right.0[word] & !up;
            while left != 0 {
                let bit = left.trailing_zeros();
                left &= left - 1;
                let (spot, step) = (word as u32 * 64 + bit, (up >> bit & 1) + (right >> bit & 1) * 16);
                visit(spot as Spot, (spot + step as u32) as Spot);
            }
        }
    }
}

impl Spots {
    /// No spot.
    pub const NONE: Spots = Spots(Bits::NONE);

    /// Whether there are any.
    #[inline(always)]
    pub fn any(self) -> bool {
        self.0.any()
    }

    /// How many there are.
    #[inline(always)]
    pub fn count(self) -> u32 {
        self.0.count()
    }

    /// Whether a spot is one of them.
    #[inline(always)]
    pub fn has(self, spot: Spot) -> bool {
        self.0.has(spot.into())
    }

    /// Those that are not in `other`.
    #[inline(always)]
    pub fn without(self, other: Spots) -> Spots {
        Spots(self.0 & !other.0)
    }

    /// Visits each.
    #[inline(always)]
    pub fn for_each(self, mut visit: impl FnMut(Spot)) {
        self.0.for_each(
            #[inline(always)]
            |bit| visit(bit as Spot),
        );
    }
}
