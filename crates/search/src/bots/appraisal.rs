//! How far a position is from the goal.
//!
//! Every goal is measured in one unit, the *hit*: a cell cleared somewhere on the board. A wanted ruby among
//! five colours is five hits away, and the last ice on a board of 64 cells is 64. That lets one rule weigh
//! the parts of any goal against each other, and against a special kept for later.
//!
//! Only `+ − × ÷` and `sqrt` are used, which every platform rounds alike.

use gemfall_core::{Cell, Curve, Game, GoalPart, Removal, Special};

/// What any cleared gem is worth, in hits: unwanted colours would otherwise silt up the board.
pub(super) const GEM_HITS: f64 = 0.2;
/// What it is worth to break a layer that the goal does not name: it opens the board.
const OBSTACLE_HITS: f64 = 3.5;
/// What a special is worth, in hits: a rocket for each cell of its path, and a prism for each of the board's.
const ROCKET_HITS: f64 = 0.7;
const BOMB_HITS: f64 = 13.0;
const PRISM_HITS: f64 = 0.5;

/// Measures positions that follow from one root position.
pub(crate) struct Appraiser {
    /// Hits for each unit of each part of the goal, in the order of `Game::goals`.
    rates: Vec<f64>,
    hits_per_point: f64,
    /// The cells that hold a crate or a chain at the root. No move adds one.
    fixed: Vec<usize>,
    width: usize,
    height: usize,
}

impl Appraiser {
    pub(crate) fn new(root: &Game) -> Appraiser {
        let setup = root.level().setup();
        let cells = 0..setup.width * setup.height;
        let count = |holds: &dyn Fn(usize) -> bool| cells.clone().filter(|&cell| holds(cell)).count().max(1);
        let open = count(&|cell| root.cell(cell) != Cell::Hole) as f64;

        // Big groups and cascades make a typical gem score more than its face value.
        let curve = if setup.score.curve == Curve::Square { 4.0 } else { 1.0 };
        let cascade = if setup.score.cascade { 2.0 } else { 1.0 };
        let hits_per_point = 1.0 / (f64::from(setup.score.gem.max(1)) * curve * cascade);

        let rate = |part| match part {
            GoalPart::Collect(_) => setup.colors.len() as f64,
            GoalPart::Score => hits_per_point,
            GoalPart::Remove(Removal::Ice) => open / count(&|cell| root.ice(cell) > 0) as f64,
            GoalPart::Remove(Removal::Chains) => {
                open / count(&|cell| matches!(root.cell(cell), Cell::Chained(_))) as f64
            }
            // A crate also breaks from a match beside it.
            GoalPart::Remove(Removal::Crates) => {
                (open / (2 * count(&|cell| matches!(root.cell(cell), Cell::Crate(_)))) as f64).max(2.0)
            }
            // Coins count by the steps to the floor; a step takes a hit in the right column, below the coin.
            GoalPart::Remove(Removal::Coins) => 2.0 * setup.width as f64,
            _ => 1.0,
        };
        Appraiser {
            rates: root.goals().map(|goal| rate(goal.part)).collect(),
            hits_per_point,
            fixed: cells.clone().filter(|&cell| root.cell(cell).is_fixed()).collect(),
            width: setup.width,
            height: setup.height,
        }
    }

    pub(super) fn has_goal(&self) -> bool {
        !self.rates.is_empty()
    }

    /// The hits still needed, with the specials on the board counted at `trust` times their worth. Lower is
    /// better. With no goal, it falls as the score rises.
    pub(crate) fn outlook(&self, game: &Game, trust: f64) -> f64 {
        let (distance, stored) = (self.distance(game), trust * self.arsenal(game));
        if !self.has_goal() || distance == 0.0 {
            return distance - stored;
        }
        // About `distance − stored` far from the goal, but never zero: no hoard is as good as having won.
        distance * distance / (distance + stored)
    }

    fn distance(&self, game: &Game) -> f64 {
        let obstacles: u32 = self.fixed.iter().map(|&cell| layers(game.cell(cell))).sum();
        let obstacles = OBSTACLE_HITS * f64::from(obstacles);
        if !self.has_goal() {
            return obstacles - game.score() as f64 * self.hits_per_point;
        }
        // The parts advance side by side, so the one that lags counts for most.
        let mut squares = 0.0;
        for (goal, rate) in game.goals().zip(&self.rates) {
            let units = match goal.part {
                GoalPart::Remove(Removal::Ice) => goal.left() + u64::from(self.layers_over_ice(game)),
                GoalPart::Remove(Removal::Coins) if goal.left() > 0 => u64::from(self.coin_steps(game)),
                _ => goal.left(),
            };
            let hits = units as f64 * rate;
            squares += hits * hits;
        }
        squares.sqrt() + obstacles
    }

    fn arsenal(&self, game: &Game) -> f64 {
        let held = |special| f64::from(game.count(special));
        let (width, height) = (self.width as f64, self.height as f64);
        let rockets = held(Special::RowRocket) * width + held(Special::ColumnRocket) * height;
        ROCKET_HITS * rockets
            + BOMB_HITS * held(Special::Bomb)
            + PRISM_HITS * held(Special::Prism) * width * height
    }

    /// Crates and chains shield the ice under them.
    fn layers_over_ice(&self, game: &Game) -> u32 {
        self.fixed.iter().filter(|&&cell| game.ice(cell) > 0).map(|&cell| layers(game.cell(cell))).sum()
    }

    /// For all coins, the pieces and layers between each and its floor, and one for leaving the board.
    fn coin_steps(&self, game: &Game) -> u32 {
        let mut steps = 0;
        for column in 0..self.width {
            let mut below = 1;
            for row in (0..self.height).rev() {
                match game.cell(row * self.width + column) {
                    Cell::Hole | Cell::Empty => {}
                    Cell::Coin => steps += below,
                    other => below += 1 + layers(other),
                }
            }
        }
        steps
    }
}

fn layers(cell: Cell) -> u32 {
    match cell {
        Cell::Crate(layers) => u32::from(layers),
        Cell::Chained(_) => 1,
        _ => 0,
    }
}
