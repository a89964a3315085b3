//! What never changes in a level: its kinds, its outline, its blasts and the ways to its exits.

use gemfall_core::internal::{Bits, Survey};
use gemfall_core::{Description, Direction, Game, Gem, Level, Match, Mode};

use super::facts::{Facts, Way};
use super::weights::WEIGHTS;

/// Whatever is listed by cell is listed by bit.
pub(super) struct Terrain<const N: usize> {
    pub(super) level: Level,
    pub(super) facts: Vec<Facts>,
    pub(super) colors: Vec<Gem>,
    pub(super) is_tapped: bool,
    /// The row of the special that each match makes, in the order in which they are tried.
    pub(super) makes: Vec<(Match, usize)>,
    pub(super) cells: Bits<N>,
    pub(super) area: usize,
    pub(super) height: u32,
    below_top: Bits<N>,
    above_bottom: Bits<N>,
    /// Left, right, below and above; `area` where there is none.
    pub(super) neighbours: Vec<[u16; 4]>,
    /// Each chute, from its first cell to its last.
    pub(super) chutes: Vec<Vec<u32>>,
    /// How many cells come before each in its chute.
    pub(super) depth: Vec<f32>,
    /// By row, for a kind that fires: what it covers from each cell, first along a row and then along a column.
    blasts: Vec<Vec<[Bits<N>; 2]>>,
    /// By row, how many cells that is on average.
    pub(super) blast_size: Vec<f32>,
    /// Empty unless the goal or a cover counts something that exits.
    pub(super) ways_out: Vec<WayOut<N>>,
}

/// The shortest way from a cell to an exit.
#[derive(Clone, Copy)]
pub(super) struct WayOut<const N: usize> {
    pub(super) steps: f32,
    pub(super) through: Bits<N>,
}

impl<const N: usize> Terrain<N> {
    pub(super) fn new(game: &Game) -> Terrain<N> {
        let (survey, level) = (Survey::<N>(game), game.level());
        let (setup, description) = (level.setup(), level.describe());
        let (area, height, cells) = (setup.board.len(), setup.height as u32, survey.cells());
        let facts = Facts::of(setup);
        let row_of = |name| description.kinds.iter().position(|kind| kind.name == name);
        let blasts_of = |row| {
            let from = |bit| [Direction::Row, Direction::Column].map(|way| survey.blast(row, bit, Some(way)));
            if facts[row].fires { (0..area as u32).map(from).collect() } else { Vec::new() }
        };
        let blasts: Vec<Vec<_>> = (0..facts.len()).map(blasts_of).collect();
        let mean_size = |blasts: &Vec<[Bits<N>; 2]>| {
            let placed = cells.iter().filter_map(|bit| blasts.get(bit as usize));
            placed.flatten().map(|blast| blast.count()).sum::<u32>() as f32
                / (2 * cells.count()).max(1) as f32
        };
        let neighbours = |bit: u32| {
            let (left, right) = (bit.checked_sub(height), Some(bit + height));
            let below = (!bit.is_multiple_of(height)).then(|| bit - 1);
            let above = (!(bit + 1).is_multiple_of(height)).then_some(bit + 1);
            let is_cell = |&bit: &u32| (bit as usize) < area && cells.has(bit);
            [left, right, below, above].map(|bit| bit.filter(is_cell).unwrap_or(area as u32) as u16)
        };
        let bits = |cells: &Vec<usize>| cells.iter().map(|&cell| survey.bit(cell)).collect();
        let mut terrain = Terrain {
            level: level.clone(),
            colors: setup.colors.iter().collect(),
            is_tapped: setup.mode == Mode::Tap,
            makes: description
                .makes
                .iter()
                .filter_map(|&(shape, name)| Some((shape, row_of(name)?)))
                .collect(),
            below_top: cells.filter(|bit| bit % height != height - 1),
            above_bottom: cells.filter(|bit| bit % height != 0),
            neighbours: (0..area as u32).map(neighbours).collect(),
            chutes: description.chutes.iter().map(bits).collect(),
            depth: vec![0.0; area],
            blast_size: blasts.iter().map(mean_size).collect(),
            ways_out: Vec::new(),
            blasts,
            facts,
            cells,
            area,
            height,
        };
        for (depth, &bit) in terrain.chutes.iter().flat_map(|chute| chute.iter().enumerate()) {
            terrain.depth[bit as usize] = depth as f32;
        }
        let openers = terrain.facts.iter().filter_map(|facts| match facts.way {
            Way::OpenedByRow(row) => Some(row),
            _ => None,
        });
        let mut counted = (0..game.goals().count()).filter_map(|part| survey.goal_row(part)).chain(openers);
        if counted.any(|row| terrain.facts[row].way == Way::Exits) {
            terrain.ways_out = terrain.find_ways_out(survey, &description);
        }
        terrain
    }

    /// Pieces fall along their chutes, or are swapped aside at a greater cost, round whatever stays for good.
    fn find_ways_out(&self, survey: Survey<N>, description: &Description) -> Vec<WayOut<N>> {
        let stays = |bit| {
            let (piece, cover) = survey.at(bit);
            cover.or(piece).is_some_and(|top| matches!(self.facts[top.row].way, Way::None | Way::Milked))
        };
        let passable = self.cells & !survey.fixed().filter(stays);
        let breakable = |side: usize| survey.wall_layers().iter().fold(Bits::NONE, |all, it| all | it[side]);
        let [right, above] = [0, 1].map(|side| survey.walls()[side] & !breakable(side));
        let is_walled = |one: u32, other: u32| match one.abs_diff(other) {
            1 => above.has(one.min(other)),
            apart => apart == self.height && right.has(one.min(other)),
        };
        let falls =
            self.chutes.iter().flat_map(|chute| chute.windows(2).rev().map(|link| (link[0], link[1], 1.0)));
        let swaps = self.cells.iter().flat_map(|bit| {
            self.beside(bit).filter(|&to| to < self.area).map(move |to| (bit, to as u32, WEIGHTS.step_aside))
        });
        let is_open = |&(from, to, _): &(u32, u32, f32)| passable.has(to) && !is_walled(from, to);
        let links: Vec<_> = falls.chain(swaps).filter(is_open).collect();

        let far = WEIGHTS.step_aside * self.area as f32;
        let mut ways = vec![WayOut { steps: far, through: Bits::NONE }; self.area];
        description.exits.iter().for_each(|&exit| ways[survey.bit(exit) as usize].steps = 1.0);
        let mut is_settled = false;
        while !std::mem::replace(&mut is_settled, true) {
            for &(from, to, steps) in &links {
                let onward = ways[to as usize];
                if onward.steps + steps < ways[from as usize].steps {
                    let through = onward.through | Bits::single(to);
                    ways[from as usize] = WayOut { steps: onward.steps + steps, through };
                    is_settled = false;
                }
            }
        }
        // A cell with no way out is only a little worse than the worst with one, or it would dwarf all else.
        let longest = ways.iter().map(|way| way.steps).filter(|&steps| steps < far).fold(1.0, f32::max);
        ways.iter_mut().for_each(|way| way.steps = way.steps.min(longest + WEIGHTS.step_aside));
        ways
    }

    /// A cell's four neighbours, with `area` for any that it lacks.
    #[inline(always)]
    pub(super) fn beside(&self, bit: u32) -> impl Iterator<Item = usize> + use<N> {
        self.neighbours[bit as usize].into_iter().map(usize::from)
    }

    /// What a kind that fires covers from a cell.
    #[inline(always)]
    pub(super) fn blast(&self, row: usize, bit: u32, direction: Option<Direction>) -> Bits<N> {
        let way = usize::from(direction == Some(Direction::Column));
        self.blasts[row].get(bit as usize).map_or(Bits::NONE, |blasts| blasts[way])
    }

    /// The cells that have one of these to their left, to their right, below them and above them.
    #[inline(always)]
    pub(super) fn sides(&self, cells: Bits<N>) -> [Bits<N>; 4] {
        self.further([cells; 4])
    }

    /// Each of four sets moved one cell on, as [`sides`](Terrain::sides) moves one.
    #[inline(always)]
    pub(super) fn further(&self, [left, right, below, above]: [Bits<N>; 4]) -> [Bits<N>; 4] {
        let upright = [below << 1 & self.above_bottom, above >> 1 & self.below_top];
        [left << self.height & self.cells, right >> self.height & self.cells, upright[0], upright[1]]
    }

    /// The neighbours of the cells.
    #[inline(always)]
    pub(super) fn around(&self, cells: Bits<N>) -> Bits<N> {
        let [left, right, below, above] = self.sides(cells);
        left | right | below | above
    }
}

/// The sum of a table over some cells.
#[inline(always)]
pub(super) fn sum_over<const N: usize>(cells: Bits<N>, table: &[f32]) -> f32 {
    let mut sum = 0.0;
    cells.for_each(|bit| sum += table[bit as usize]);
    sum
}
