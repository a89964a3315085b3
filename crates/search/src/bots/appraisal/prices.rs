//! What each thing and each cell is worth at a root position.

use gemfall_core::internal::{Bits, Survey};
use gemfall_core::{Curve, Game, GoalPart, Match};

use super::facts::{Facts, GEMS, MAX_ROWS, Way};
use super::terrain::{Terrain, sum_over};
use super::weights::WEIGHTS;
use super::work::{Part, Rates, fuse_price};

/// The lines of three that pass through a cell in the open.
const LINES: f32 = 6.0;

/// All prices are in hits. A table by cell has one place more, which stays 0, for a missing neighbour.
pub(super) struct Prices<const N: usize> {
    pub(super) terrain: Terrain<N>,
    pub(super) rates: Rates,
    pub(super) hits_per_point: f32,
    /// By cell, what a blast there gains, and what a match there gains whatever its colour.
    pub(super) heat: Vec<f32>,
    pub(super) match_heat: Vec<f32>,
    pub(super) mean_heat: f32,
    /// The cells where a match gains more than its gems.
    pub(super) hot: Bits<N>,
    /// What a gem of each colour gains.
    pub(super) by_color: [f32; 8],
    /// By row, what a unit of work on that kind gains.
    by_row: [f32; MAX_ROWS],
    /// By row, for a kind that fires: its worth wherever it is, and the factor for the heat that it covers.
    pub(super) firing: [(f32, f32); MAX_ROWS],
    /// The worth of the special that each match makes, in the order in which they are tried.
    pub(super) makes: Vec<(Match, f32)>,
    parts: Vec<GoalPart>,
    /// The cells where lines could form when the hardness of each was last worked out.
    open: Option<Bits<N>>,
    /// By cell, what the goal gains there, and what a match beside it gains.
    wanted: Vec<f32>,
    beside: Vec<f32>,
}

impl<const N: usize> Prices<N> {
    pub(super) fn new(root: &Game) -> Prices<N> {
        let (terrain, survey, scoring) = (Terrain::new(root), Survey::<N>(root), &root.level().setup().score);
        let table = vec![0.0; terrain.area + 1];
        let parts: Vec<_> = root.goals().map(|goal| goal.part).collect();
        let part = |(index, part): (usize, &GoalPart)| Part {
            row: survey.goal_row(index),
            is_removal: matches!(part, GoalPart::Remove(_) | GoalPart::RemoveKind(_)),
            rate: 1.0,
            unseen: 1.0,
        };
        let wants = |row| (0..parts.len()).any(|index| survey.goal_row(index) == Some(row));
        // Big groups and cascades make a typical gem score more than its face value.
        let curve = if scoring.curve == Curve::Square { 4.0 } else { 1.0 };
        let cascade = if scoring.cascade { 2.0 } else { 1.0 };
        let mut prices = Prices {
            rates: Rates {
                parts: parts.iter().enumerate().map(part).collect(),
                hard_on: table.clone(),
                hard_beside: table.clone(),
                cell_toll: table.clone(),
                row_toll: vec![0.0; terrain.facts.len()],
                has_walls: !root.level().setup().flow.walls.is_empty(),
                wants_ground: wants(Survey::<N>::GROUND),
                wants_gems: wants(GEMS),
            },
            hits_per_point: 1.0 / (scoring.gem.max(1) as f32 * curve * cascade),
            heat: table.clone(),
            match_heat: table.clone(),
            mean_heat: 0.0,
            hot: Bits::NONE,
            by_color: [0.0; 8],
            by_row: [0.0; MAX_ROWS],
            firing: [(0.0, 0.0); MAX_ROWS],
            makes: Vec::new(),
            open: None,
            wanted: table.clone(),
            beside: table,
            parts,
            terrain,
        };
        prices.set(root);
        prices
    }

    /// Prices another position of the same level. Nothing of the one before has any effect.
    pub(super) fn set(&mut self, root: &Game) {
        let survey = Survey::<N>(root);
        self.set_hardness(survey);
        let targets = self.count_targets(survey);
        self.set_rates(&targets);
        let per_gem = self.set_gains(survey);
        self.set_tolls(survey, &targets);
        self.set_heat(survey, per_gem);
        self.set_firing(survey, &targets);
    }

    /// A cell is harder to hit the fewer lines of three pass through it, or by it.
    fn set_hardness(&mut self, survey: Survey<N>) {
        let Prices { terrain, rates, beside: lines, .. } = self;
        let open = terrain.cells & (survey.colored() | !survey.fixed());
        if self.open.replace(open) == Some(open) {
            return;
        }
        let near @ [left, right, below, above] = terrain.sides(open);
        let far = terrain.further(near);
        let ends = [0, 1, 2, 3].map(|side| near[side] & far[side]);
        lines.fill(0.0);
        for cells in ends.into_iter().chain([left & right, below & above]) {
            (cells & terrain.cells).for_each(|bit| lines[bit as usize] += 1.0);
        }
        terrain.cells.for_each(|bit| {
            let through = lines[bit as usize];
            let cut_off = if through == 0.0 { WEIGHTS.cut_off } else { 0.0 };
            rates.hard_on[bit as usize] = 1.0 + WEIGHTS.cramped * (1.0 - through / LINES) + cut_off;
        });
        (terrain.cells & !open).for_each(|bit| lines[bit as usize] = 0.0);
        terrain.cells.for_each(|bit| {
            let by: f32 = terrain.beside(bit).map(|cell| lines[cell]).sum();
            rates.hard_beside[bit as usize] = 1.0 + WEIGHTS.buried * LINES / (LINES + 2.0 * by);
        });
    }

    /// By row, the cells that hold one.
    fn count_targets(&self, survey: Survey<N>) -> [f32; MAX_ROWS] {
        let mut targets = [0.0; MAX_ROWS];
        survey.unusual().for_each(|bit| {
            let (piece, cover) = survey.at(bit);
            piece.into_iter().chain(cover).for_each(|thing| targets[thing.row] += 1.0);
        });
        let ([thin, thick], [right, above]) = (survey.ground(), survey.walls());
        targets[Survey::<N>::GROUND] = (thin | thick).count() as f32;
        targets[Survey::<N>::EDGE] = 2.0 * (right | above).count() as f32;
        targets
    }

    /// The hits for a unit of work on a kind: the fewer there are, the more cells are cleared in vain.
    fn rate(&self, row: usize, targets: &[f32; MAX_ROWS]) -> f32 {
        let terrain = &self.terrain;
        let (facts, targets_of_row) = (&terrain.facts[row], targets[row].max(1.0));
        match facts.way {
            Way::None => 1.0,
            Way::Fired => WEIGHTS.ordered,
            Way::Exits => WEIGHTS.step * terrain.level.width() as f32,
            Way::OpenedByColor(_) => terrain.colors.len() as f32 / targets_of_row,
            // No cover opens a cover, so this ends.
            Way::OpenedByRow(key) => self.rate(key, targets) / targets_of_row,
            Way::Struck | Way::Milked => {
                let direct = if facts.is_matched { 1.0 } else { WEIGHTS.armored };
                let exposure = direct + facts.beside * WEIGHTS.exposed;
                let rarity = terrain.cells.count() as f32 / (targets_of_row * exposure);
                WEIGHTS.layer + WEIGHTS.layer_by_rarity * rarity + WEIGHTS.layer_by_root * rarity.sqrt()
            }
        }
    }

    fn set_rates(&mut self, targets: &[f32; MAX_ROWS]) {
        for index in 0..self.parts.len() {
            let (rate, unseen) = match (self.parts[index], self.rates.parts[index].row) {
                (_, Some(row)) => (self.rate(row, targets), self.unseen(&self.terrain.facts[row])),
                (GoalPart::Collect(_), _) => (self.terrain.colors.len() as f32, 1.0),
                (GoalPart::Score, _) => (self.hits_per_point, 1.0),
                _ => (1.0, 1.0),
            };
            (self.rates.parts[index].rate, self.rates.parts[index].unseen) = (rate, unseen);
        }
    }

    /// The work for one that has yet to come. It is no less than for one on the board, so that none is shunned.
    fn unseen(&self, facts: &Facts) -> f32 {
        let hardest = 1.0 + if facts.beside > 0.0 { WEIGHTS.buried } else { WEIGHTS.cramped };
        match facts.way {
            Way::Exits => {
                WEIGHTS.unseen * self.terrain.ways_out.iter().map(|way| way.steps).fold(1.0, f32::max)
            }
            Way::Struck if facts.counts_layers => hardest,
            Way::Struck => hardest * facts.layers,
            _ => 1.0,
        }
    }

    /// Works out how much nearer a unit of each part brings the whole goal. Returns that for any gem.
    fn set_gains(&mut self, survey: Survey<N>) -> f32 {
        (self.by_color, self.by_row) = ([0.0; 8], [0.0; MAX_ROWS]);
        let stock = self.rates.stock(&self.terrain, survey);
        let distance = self.rates.distance(&stock, survey).max(f32::MIN_POSITIVE);
        let mut per_gem = if self.parts.is_empty() { 1.0 } else { 0.0 };
        for (index, part) in self.rates.parts.iter().enumerate() {
            let share = self.rates.hits(index, &stock, survey) / distance;
            match (self.parts[index], part.row) {
                (GoalPart::Collect(gem), _) => self.by_color[gem.index()] += share * part.rate,
                (_, None | Some(GEMS)) => per_gem += share,
                (_, Some(row)) => self.by_row[row] += share * part.rate,
            }
        }
        per_gem
    }

    fn set_tolls(&mut self, survey: Survey<N>, targets: &[f32; MAX_ROWS]) {
        for (row, facts) in self.terrain.facts.iter().enumerate() {
            let opening = || WEIGHTS.key * self.rate(row, targets);
            self.rates.row_toll[row] = match facts.way {
                _ if targets[row] == 0.0 && facts.way != Way::Struck => 0.0,
                Way::OpenedByColor(color) => {
                    let toll = opening();
                    self.by_color[color] += toll * targets[row];
                    toll
                }
                Way::OpenedByRow(key) => {
                    let toll = opening();
                    self.by_row[key] += toll * targets[row];
                    toll
                }
                _ => {
                    let clutter = if facts.is_loose && !facts.is_colored { WEIGHTS.clutter } else { 0.0 };
                    clutter + if facts.spreads { WEIGHTS.spreader } else { 0.0 }
                }
            };
        }

        let Prices { terrain, rates, wanted, by_row, .. } = self;
        let ([thin, thick], fixed) = (survey.ground(), survey.fixed());
        wanted.fill(0.0);
        (thin | thick).for_each(|bit| wanted[bit as usize] = by_row[Survey::<N>::GROUND]);
        survey.unusual().for_each(|bit| {
            let (piece, cover) = survey.at(bit);
            let struck = piece.into_iter().chain(cover).filter(|it| terrain.facts[it.row].way != Way::Exits);
            wanted[bit as usize] += struck.map(|thing| by_row[thing.row]).sum::<f32>();
        });
        rates.cell_toll.fill(WEIGHTS.obstacle);
        fixed.for_each(|bit| {
            rates.cell_toll[bit as usize] +=
                WEIGHTS.dig * terrain.beside(bit).map(|it| wanted[it]).sum::<f32>();
        });
        let empty = terrain.cells & !fixed & !survey.loose();
        for chute in terrain.chutes.iter().filter(|_| empty.any() && fixed.any()) {
            let mut dammed = 0.0;
            for &bit in chute.iter().rev() {
                dammed += f32::from(empty.has(bit));
                if fixed.has(bit) {
                    rates.cell_toll[bit as usize] += WEIGHTS.dam * dammed;
                }
            }
        }
    }

    fn set_heat(&mut self, survey: Survey<N>, per_gem: f32) {
        let Prices { terrain, rates, heat, match_heat, beside, by_row, by_color, .. } = self;
        let ([thin, thick], fixed) = (survey.ground(), survey.fixed());
        heat.fill(0.0);
        beside.fill(0.0);
        survey.colored().for_each(|bit| heat[bit as usize] = WEIGHTS.gem + per_gem);
        let ground_gain = |bit: u32| by_row[Survey::<N>::GROUND] * rates.hard_on[bit as usize];
        ((thin | thick) & !fixed).for_each(|bit| heat[bit as usize] += ground_gain(bit));
        if rates.has_walls {
            let [right, above] = survey
                .wall_layers()
                .into_iter()
                .fold([Bits::NONE; 2], |all, walls| [all[0] | walls[0], all[1] | walls[1]]);
            let walled = right | above | right << terrain.height | above << 1;
            walled.for_each(|bit| heat[bit as usize] += WEIGHTS.wall + by_row[Survey::<N>::EDGE]);
        }
        survey.unusual().for_each(|bit| {
            let (cell, (piece, cover)) = (bit as usize, survey.at(bit));
            let Some(top) = cover.or(piece) else { return };
            let facts = &terrain.facts[top.row];
            match (facts.way, terrain.ways_out.get(cell)) {
                (Way::Exits, Some(way)) => way.through.for_each(|bit| {
                    heat[bit as usize] += by_row[top.row];
                    if fixed.has(bit) {
                        beside[bit as usize] += by_row[top.row];
                    }
                }),
                (Way::Struck | Way::Milked, _) => {
                    let hard = if facts.beside > 0.0 { rates.hard_beside[cell] } else { rates.hard_on[cell] };
                    let mut gain = by_row[top.row] * hard;
                    if facts.way == Way::Struck {
                        gain += rates.row_toll[top.row]
                            + if facts.has_fuse { fuse_price(top.count) } else { 0.0 };
                    }
                    if facts.way == Way::Struck && !facts.is_loose {
                        let covered = cover.and(piece).map_or(0.0, |piece| by_row[piece.row]);
                        let ground = if (thin | thick).has(bit) { by_row[Survey::<N>::GROUND] } else { 0.0 };
                        gain += rates.cell_toll[cell] + WEIGHTS.over * hard * (covered + ground);
                    }
                    heat[cell] += if facts.is_blasted { gain } else { 0.0 };
                    beside[cell] += facts.beside * gain;
                }
                _ => {}
            }
        });
        terrain.cells.for_each(|bit| {
            let around: f32 = terrain.beside(bit).map(|cell| beside[cell]).sum();
            match_heat[bit as usize] = heat[bit as usize] + around;
        });
        self.hot = terrain.cells.filter(|bit| match_heat[bit as usize] > WEIGHTS.gem + per_gem);
        let mean_color = by_color.iter().sum::<f32>() / terrain.colors.len() as f32;
        survey.colored().for_each(|bit| heat[bit as usize] += mean_color);
        self.mean_heat = sum_over(terrain.cells, heat) / terrain.cells.count().max(1) as f32;
    }

    fn set_firing(&mut self, survey: Survey<N>, targets: &[f32; MAX_ROWS]) {
        let Prices { terrain, rates, firing, mean_heat, by_row, .. } = self;
        let (mut hottest, mut gems_heat) = (0.0f32, 0.0);
        terrain.cells.for_each(|bit| hottest = hottest.max(self.heat[bit as usize]));
        survey.colored().for_each(|bit| gems_heat += self.match_heat[bit as usize] + *mean_heat);
        let mut typical = [0.0; MAX_ROWS];
        for (row, facts) in terrain.facts.iter().enumerate().filter(|(_, facts)| facts.fires) {
            let again = if facts.fires_again { WEIGHTS.again } else { 1.0 };
            let power = again * if facts.is_colored { WEIGHTS.colored } else { 1.0 };
            let covered = terrain.blast_size[row] * *mean_heat;
            let mut anywhere = WEIGHTS.unaimed * covered + WEIGHTS.seeker * facts.seeks * hottest;
            if facts.blasts_a_color {
                anywhere += WEIGHTS.prism * gems_heat / (2 * terrain.colors.len()) as f32;
            }
            firing[row] = (power * anywhere, power * WEIGHTS.aimed);
            typical[row] = power * (anywhere + WEIGHTS.aimed * covered);
        }
        // Breaking a piece that fires, or that becomes something of worth, is a step towards that prize.
        for (row, facts) in terrain.facts.iter().enumerate() {
            if facts.way == Way::Struck && targets[row] > 0.0 {
                let inside: f32 = facts.becomes.iter().map(|&row| typical[row] + by_row[row]).sum();
                let prize = typical[row] + inside / facts.becomes.len().max(1) as f32;
                rates.row_toll[row] += WEIGHTS.prize * prize / (facts.layers + 1.0);
            }
        }
        self.makes.clear();
        self.makes.extend(terrain.makes.iter().map(|&(shape, row)| (shape, typical[row] + by_row[row])));
    }
}
