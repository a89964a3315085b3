//! What counting colours rules out. Each bound applies only where the level's traits make it certain.

use gemfall_core::internal::{count_colors, wave_points, win_points};
use gemfall_core::{Cell, Game, Gem, GoalPart, Kind, Mode, Refill, Removal, Role, Setup, Specials};

/// The gems in the shortest line.
const LINE: u32 = 3;

/// Bounds for the positions that follow from one start.
pub(super) struct Bounds {
    /// The goal wants more gems than there will ever be.
    is_starved: bool,
    /// Gems go only by being matched, and no match has fewer than so many.
    smallest_match: Option<u32>,
    /// No gem is ever added.
    is_closed: bool,
    /// A move clears gems of one colour, and at most so many.
    most_per_move: Option<u64>,
    wants_empty: bool,
}

impl Bounds {
    pub(super) fn new(start: &Game) -> Bounds {
        let setup = start.level().setup();
        let (kinds, is_tap) = (possible_kinds(start), setup.mode == Mode::Tap);
        // What a piece becomes or spreads can add gems, and take them away uncleared.
        let is_inert = setup.kinds.iter().all(|kind| kind.becomes.is_empty() && kind.spreads.is_empty());
        let makes_nothing = setup.specials == Specials::NONE && setup.makes.is_empty();
        let only_matches_clear = is_inert && makes_nothing && kinds.into_iter().all(is_quiet);
        Bounds {
            is_starved: is_inert && is_starved(start),
            smallest_match: only_matches_clear.then_some(if is_tap { setup.min_group } else { LINE }),
            is_closed: is_inert && makes_nothing && setup.refill == Refill::None,
            most_per_move: (only_matches_clear && is_tap).then_some((setup.width * setup.height) as u64),
            wants_empty: setup.goal.remove.contains(&Removal::Gems),
        }
    }

    /// Whether asking about positions after the start can ever rule one out.
    pub(super) fn can_prune(&self, start: &Game) -> bool {
        self.counts_last_gems() || self.most_per_move.is_some() && start.moves_left().is_some()
    }

    fn counts_last_gems(&self) -> bool {
        self.wants_empty && self.is_closed && self.smallest_match.is_some()
    }

    /// No win from this position takes fewer moves. `None` if there is no win, or none within the limit.
    #[inline]
    pub(super) fn fewest_moves(&self, game: &Game) -> Option<u64> {
        let mut fewest = 1;
        if let Some(smallest) = self.smallest_match.filter(|_| self.counts_last_gems()) {
            let colors = count_colors(game).into_iter().filter(|&count| count > 0);
            if colors.clone().any(|count| count < smallest) {
                return None;
            } else if self.most_per_move.is_some() {
                fewest = fewest.max(colors.count() as u64);
            }
        }
        if let Some(most) = self.most_per_move {
            let mut collecting = 0;
            for goal in game.goals() {
                match goal.part {
                    GoalPart::Clear => fewest = fewest.max(goal.left().div_ceil(most)),
                    GoalPart::Collect(_) => collecting += goal.left().div_ceil(most),
                    _ => {}
                }
            }
            fewest = fewest.max(collecting);
        }
        (!self.is_starved && game.moves_left().is_none_or(|left| fewest <= left)).then_some(fewest)
    }

    /// The most that the gems on the board can still score, where that is known: each colour in one tap.
    #[inline]
    pub(super) fn most_points(&self, game: &Game) -> Option<u64> {
        let points = || count_colors(game).into_iter().map(|count| wave_points(game, count)).sum();
        (self.is_closed && self.most_per_move.is_some()).then(points)
    }

    /// The most that a win can still add, if one may come.
    #[inline]
    pub(super) fn most_for_win(&self, game: &Game) -> Option<u64> {
        self.fewest_moves(game).filter(|_| game.level().has_goal()).map(|moves| win_points(game, moves))
    }
}

/// The kinds of the pieces that are on the board or can fall onto it.
fn possible_kinds(start: &Game) -> Vec<&Kind> {
    let setup = start.level().setup();
    let pieces = start.cells().chain(spawned(setup));
    pieces.filter_map(|piece| setup.catalogue().kind_of(piece)).collect()
}

fn spawned(setup: &Setup) -> impl Iterator<Item = Cell> {
    setup.spawn.iter().filter(|_| setup.refill != Refill::None).map(|rule| rule.piece)
}

/// Whether it fires nothing, and if it has a colour, goes only in a match of that colour.
fn is_quiet(kind: &Kind) -> bool {
    let is_special = kind.role == Role::Special;
    !is_special && kind.blast.is_none() && kind.seeks == 0 && (!kind.colored || kind.hits().beside.is_empty())
}

/// Whether the goal wants more gems than the board and the refill hold, in a level whose pieces add none.
fn is_starved(start: &Game) -> bool {
    let setup = start.level().setup();
    // A coloured special is one more gem to clear, and a spawned gem comes from no refill.
    let is_colored = |kind: Option<&Kind>| kind.is_none_or(|kind| kind.colored);
    if setup.makes.iter().any(|(_, made)| is_colored(setup.catalogue().find(made.as_str())))
        || spawned(setup).any(|piece| is_colored(setup.catalogue().kind_of(piece)))
    {
        return false;
    }
    let on_board = count_colors(start);
    let is_random = setup.refill == Refill::Random || setup.then_random;
    let supply = |gem: Gem| {
        let coming = match &setup.refill {
            _ if is_random && setup.colors.contains(gem) => u64::MAX,
            Refill::Queue { gems, repeat } => {
                gems.iter().filter(|&&queued| queued == gem).count() as u64 * u64::from(*repeat)
            }
            Refill::None | Refill::Random => 0,
            _ => u64::MAX,
        };
        coming.saturating_add(on_board[gem.index()].into())
    };
    start.goals().any(|goal| match goal.part {
        GoalPart::Clear => goal.left() > Gem::ALL.into_iter().map(supply).fold(0, u64::saturating_add),
        GoalPart::Collect(gem) => goal.left() > supply(gem),
        _ => false,
    })
}
