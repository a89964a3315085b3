//! The work that is left in a position: what the goal still wants, and what stands in the way.

use gemfall_core::internal::{Bits, Survey, Thing};

use super::facts::{GEMS, MAX_ROWS, Way};
use super::terrain::{Terrain, sum_over};
use super::weights::WEIGHTS;

/// A part of the goal.
pub(super) struct Part {
    /// The kind that it names, if any.
    pub(super) row: Option<usize>,
    pub(super) is_removal: bool,
    /// The hits for each unit of its work.
    pub(super) rate: f32,
    /// The work for each one that is wanted but not on the board.
    pub(super) unseen: f32,
}

/// How work is counted. It is set at the root, and holds for the positions that follow.
#[derive(Default)]
pub(super) struct Rates {
    pub(super) parts: Vec<Part>,
    /// By cell, the work for a layer that must be matched there, and for one that can be struck from beside.
    pub(super) hard_on: Vec<f32>,
    pub(super) hard_beside: Vec<f32>,
    /// The price of a layer for being in the way: by the cell where it is fixed, and by its kind.
    pub(super) cell_toll: Vec<f32>,
    pub(super) row_toll: Vec<f32>,
    pub(super) has_walls: bool,
    pub(super) wants_ground: bool,
    pub(super) wants_gems: bool,
}

/// What is on a board.
pub(super) struct Stock {
    /// By row, the work to be rid of them all, and what a goal would count for that.
    pub(super) work: [f32; MAX_ROWS],
    pub(super) counted: [f32; MAX_ROWS],
    /// The price, in hits, of all that is in the way.
    pub(super) obstacles: f32,
}

impl Rates {
    #[inline]
    pub(super) fn stock<const N: usize>(&self, terrain: &Terrain<N>, survey: Survey<N>) -> Stock {
        let mut stock = Stock { work: [0.0; MAX_ROWS], counted: [0.0; MAX_ROWS], obstacles: 0.0 };
        let [thin, thick] = survey.ground();
        let (ground, edge) = (Survey::<N>::GROUND, Survey::<N>::EDGE);
        survey.unusual().for_each(|bit| {
            let (piece, cover) = survey.at(bit);
            let mut over =
                cover.map_or(0.0, |cover| self.add(&mut stock, terrain, survey, (bit, cover), 0.0));
            if let Some(piece) = piece {
                over += self.add(&mut stock, terrain, survey, (bit, piece), over);
            }
            if self.wants_ground && (thin | thick).has(bit) {
                stock.work[ground] += over;
            }
        });
        if self.wants_ground {
            stock.work[ground] += sum_over(thin, &self.hard_on) + 2.0 * sum_over(thick, &self.hard_on);
            stock.counted[ground] = (thin.count() + 2 * thick.count()) as f32;
        }
        if self.wants_gems {
            stock.work[GEMS] += survey.colored().count() as f32;
        }
        if self.has_walls {
            let layers = wall_layers(survey, terrain.cells);
            (stock.work[edge], stock.counted[edge]) = (layers, layers);
            stock.obstacles += WEIGHTS.wall * layers;
        }
        stock
    }

    /// Adds a piece or a cover that has so much work `over` it, and returns what it adds for whatever is below.
    #[inline(always)]
    fn add<const N: usize>(
        &self,
        stock: &mut Stock,
        terrain: &Terrain<N>,
        survey: Survey<N>,
        (bit, Thing { row, count, .. }): (u32, Thing),
        over: f32,
    ) -> f32 {
        let (facts, cell) = (&terrain.facts[row], bit as usize);
        let layers = facts.layers_at(count) * facts.share;
        if facts.has_fuse {
            stock.obstacles += fuse_price(count);
        }
        let (work, shields) = match facts.way {
            Way::None | Way::Milked => {
                stock.work[row] += over;
                return 0.0;
            }
            Way::Fired => (WEIGHTS.unfired, 0.0),
            Way::Exits => (self.steps_out(terrain, survey, bit), 0.0),
            Way::OpenedByColor(_) | Way::OpenedByRow(_) => {
                stock.obstacles += layers * self.row_toll[row];
                (layers, WEIGHTS.sealed)
            }
            Way::Struck => {
                let hard = if facts.beside > 0.0 { self.hard_beside[cell] } else { self.hard_on[cell] };
                let toll = self.row_toll[row] + if facts.is_loose { 0.0 } else { self.cell_toll[cell] };
                stock.obstacles += (layers + WEIGHTS.last_layer) * toll;
                (layers * hard, if facts.is_loose { 0.0 } else { WEIGHTS.over * layers * hard })
            }
        };
        stock.work[row] += work + over;
        stock.counted[row] += if facts.counts_layers { layers } else { facts.share };
        shields
    }

    /// The steps from a cell to an exit, with the layers on the way counted in.
    fn steps_out<const N: usize>(&self, terrain: &Terrain<N>, survey: Survey<N>, bit: u32) -> f32 {
        let Some(way) = terrain.ways_out.get(bit as usize) else { return 0.0 };
        let mut layers = if self.has_walls { wall_layers(survey, way.through) } else { 0.0 };
        (way.through & survey.fixed()).for_each(|bit| {
            let (piece, cover) = survey.at(bit);
            for Thing { row, count, .. } in piece.into_iter().chain(cover) {
                let facts = &terrain.facts[row];
                if !facts.is_loose {
                    layers += if facts.way == Way::Struck { facts.layers_at(count) } else { WEIGHTS.sealed };
                }
            }
        });
        way.steps + WEIGHTS.step_layer * layers
    }

    /// The hits that a part of the goal still needs.
    #[inline(always)]
    pub(super) fn hits<const N: usize>(&self, index: usize, stock: &Stock, survey: Survey<N>) -> f32 {
        let part = &self.parts[index];
        let wanted = survey.still_wanted(index) as f32;
        part.rate
            * match part.row.map(|row| (stock.work[row], stock.counted[row])) {
                None => wanted,
                Some((work, _)) if part.is_removal => work,
                Some(_) if wanted == 0.0 => 0.0,
                Some((work, counted)) if counted > wanted => work * wanted / counted,
                Some((work, counted)) => work + (wanted - counted) * part.unseen,
            }
    }

    /// The hits that the whole goal needs. The parts advance side by side, so the one that lags counts for most.
    #[inline]
    pub(super) fn distance<const N: usize>(&self, stock: &Stock, survey: Survey<N>) -> f32 {
        let hits = (0..self.parts.len()).map(|index| self.hits(index, stock, survey));
        hits.map(|hits| hits * hits).sum::<f32>().sqrt()
    }
}

/// What it is worth to be rid of a fuse with so many moves left.
#[inline]
pub(super) fn fuse_price(count: u8) -> f32 {
    let left = f32::from(count.max(1));
    WEIGHTS.fuse / (left * left.sqrt())
}

/// The layers of the walls above these cells and to their right.
fn wall_layers<const N: usize>(survey: Survey<N>, cells: Bits<N>) -> f32 {
    let planes = survey.wall_layers().into_iter().enumerate().filter(|(_, [right, up])| (*right | *up).any());
    planes.map(|(plane, [right, up])| ((right & cells).count() + (up & cells).count()) << plane).sum::<u32>()
        as f32
}
