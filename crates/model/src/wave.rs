//! Waves: what the hits do.

use crate::board::Board;
use crate::cell::{Cell, Thing, letter};
use crate::hits::Hits;
use crate::kind::Role;
use crate::matches::{Match, group_match, line_matches};
use crate::moves::{Move, Refusal, refuse_if, swap_acts};
use crate::position::Game;

const MOST_WAVES: u32 = 1000;

impl<'a> Game<'a> {
    /// Plays a move that has passed the first six checks, and all its waves.
    pub(crate) fn cascade(&mut self, mv: Move) -> Result<(), Refusal> {
        let (level, board) = (self.level, &mut self.now.board);
        match mv {
            Move::Swap(from, to) => {
                board.cells.swap(from, to);
                if !swap_acts(level, board, from, to) {
                    return self.settle_and_run_waves();
                }
                let (matches, hits) =
                    (line_matches(level, board, &[from, to]), fired_by_swap(board, from, to));
                self.run_waves_from(matches, hits)
            }
            Move::Tap(at) => match group_match(level, board, at) {
                Some(group) => self.run_waves_from(vec![group], Hits::default()),
                None => {
                    let hits = fired_by_tap(board, at, level.tap_mode);
                    self.run_waves_from(vec![], hits)
                }
            },
        }
    }

    pub(crate) fn run_waves_from(&mut self, matches: Vec<Match<'a>>, hits: Hits<'a>) -> Result<(), Refusal> {
        self.wave(&matches, hits)?;
        self.run_waves_as_needed()
    }

    pub(crate) fn settle_and_run_waves(&mut self) -> Result<(), Refusal> {
        self.settle()?;
        self.run_waves_as_needed()
    }

    fn run_waves_as_needed(&mut self) -> Result<(), Refusal> {
        loop {
            let board = &self.now.board;
            let matches = line_matches(self.level, board, &[]);
            let lit = board.grid.select(|at| board.cells[at].thing().is_some_and(|thing| thing.lit));
            if matches.is_empty() && lit.is_empty() && board.leaving(&self.level.flow.exits).is_empty() {
                return Ok(());
            }
            let mut hits = Hits::default();
            hits.blasted.extend(lit);
            self.wave(&matches, hits)?;
        }
    }

    fn wave(&mut self, matches: &[Match<'a>], mut hits: Hits<'a>) -> Result<(), Refusal> {
        refuse_if(self.waves == MOST_WAVES, "endless_cascade")?;
        self.waves += 1;
        let before = self.now.clone();

        hits.add_matches(&before.board, matches);
        hits.set_off(&before.board);
        self.fly_seekers(&mut hits);

        let broken = self.apply(&before.board, &hits);

        for at in self.now.board.leaving(&self.level.flow.exits) {
            match std::mem::replace(&mut self.now.board.cells[at], Cell::Empty) {
                Cell::Of(piece) => self.count_layers(piece, piece.layers()),
                _ => self.now.count("coins", 1),
            }
        }
        for at in 0..self.now.board.cells.len() {
            if let Some(key) = self.now.board.covers[at].and_then(|cover| cover.kind.opened_by.as_ref()) {
                self.wear_cover(at, self.now.count_of(key) - before.count_of(key));
            }
        }

        for (at, old) in broken.into_iter().filter(|(_, old)| !old.kind.becomes.is_empty()) {
            let mut new = self.choose_token(&old.kind.becomes);
            if new.needs_colour() {
                new =
                    new.coloured(old.colour.unwrap_or_else(|| self.now.choices.choose(&self.level.palette)));
            }
            self.now.board.cells[at] = new;
        }
        for (at, special) in matches.iter().filter_map(|found| found.place.zip(found.special)) {
            self.now.board.cells[at] = special;
        }

        let (score, gems) = (&self.level.score, self.now.cleared() - before.cleared());
        let counted = if score.curve == "square" { gems.saturating_sub(2).pow(2) } else { gems };
        self.now.add_score(score.gem * counted * if score.cascade { self.waves.into() } else { 1 });
        self.settle()
    }

    /// Applies the hits, and gives the cells of the pieces that lost their last layer, in fill order.
    fn apply(&mut self, before: &Board<'a>, hits: &Hits) -> Vec<(usize, Thing<'a>)> {
        let mut broken = Vec::new();
        for at in before.grid.select(|_| true) {
            match before.cells[at] {
                Cell::Of(piece) if piece.kind.role == Role::Piece => {
                    let strikes = hits.strikes_on_piece(before, at).min(piece.layers());
                    self.now.board.cells[at] = worn(piece, strikes).map_or(Cell::Empty, Cell::Of);
                    if piece.corner.is_none_or(|corner| corner == at) {
                        self.count_layers(piece, strikes);
                    }
                    broken.extend((strikes == piece.layers()).then_some((at, piece)));
                }
                piece if before.covers[at].is_none() && hits.strike(before, at) => {
                    self.now.board.cells[at] = self.strike(piece, hits.combined.contains(&at));
                }
                _ => {}
            }
            self.wear_cover(at, hits.strike(before, at).into());
            if hits.is_matched_or_blasted(at) && !before.top(at).is_fixed() && before.ice[at] > 0 {
                self.now.board.ice[at] -= 1;
                self.now.count("ice", 1);
            }
        }
        for (&(one, other), &layers) in &before.walls {
            if let Some(layers) = layers
                && (hits.is_matched_or_blasted(one) || hits.is_matched_or_blasted(other))
            {
                self.now.board.walls.insert((one, other), Some(layers - 1));
                self.now.count("walls", 1);
            }
        }
        self.now.board.walls.retain(|_, layers| *layers != Some(0));
        broken
    }

    /// Counts a struck gem, crate or special, and gives what is left of it.
    fn strike(&mut self, piece: Cell<'a>, in_combo: bool) -> Cell<'a> {
        match piece {
            Cell::Of(special) if special.lit => {}
            Cell::Of(special) => self.count_layers(special, 1),
            _ => self.now.count(piece.name().expect("what is struck has a name"), 1),
        }
        match piece {
            Cell::Chained(colour) => Cell::Gem(colour),
            Cell::Crate(layers @ 2..) => Cell::Crate(layers - 1),
            Cell::Of(special) if special.kind.again && !special.lit && !in_combo => {
                Cell::Of(Thing { lit: true, colour: None, ..special })
            }
            _ => Cell::Empty,
        }
    }

    fn wear_cover(&mut self, at: usize, layers: u64) {
        if let Some(cover) = self.now.board.covers[at] {
            let layers = layers.min(cover.layers());
            self.count_layers(cover, layers);
            self.now.board.covers[at] = worn(cover, layers);
        }
    }

    fn count_layers(&mut self, thing: Thing<'a>, taken: u64) {
        if taken == 0 {
            return;
        }
        let (kind, goes) = (thing.kind, taken == thing.layers());
        self.now.count(&kind.name, if kind.counts_pieces { goes.into() } else { taken });
        if let Some(colour) = thing.colour.filter(|_| goes) {
            self.now.count(letter(colour), 1);
        }
        if !kind.spreads.is_empty() {
            self.now.hurt.insert(&kind.name);
        }
    }
}

/// What is left of a piece or cover that loses so many layers.
fn worn(thing: Thing, taken: u64) -> Option<Thing> {
    if thing.kind.endless {
        return Some(thing);
    }
    (taken < thing.layers()).then(|| Thing { count: thing.count - taken, ..thing })
}

/// `board` already has the two cells swapped.
fn fired_by_swap<'a>(board: &Board<'a>, from: usize, to: usize) -> Hits<'a> {
    let mut hits = Hits::default();
    if board.cells[from].is_special() && board.cells[to].is_special() {
        hits.fire_combo(board, to, from);
    } else if board.is_colourless_special(from) {
        hits.fire_singly(board, from, board.colour(to));
    } else if board.is_colourless_special(to) {
        hits.fire_singly(board, to, board.colour(from));
    }
    hits
}

fn fired_by_tap<'a>(board: &Board<'a>, at: usize, tap_mode: bool) -> Hits<'a> {
    let class = |at: usize| board.cells[at].thing().map(|special| special.kind.class());
    let mut partners = board.grid.neighbours(at);
    partners.retain(|&next| tap_mode && board.is_colourless_special(next));
    let strongest = partners.iter().filter_map(|&next| class(next)).max();
    partners.retain(|&next| class(next) == strongest);
    let mut hits = Hits::default();
    match board.grid.first_in_fill_order(&partners) {
        Some(partner) => hits.fire_combo(board, at, partner),
        None => hits.fire_singly(board, at, None),
    }
    hits
}
