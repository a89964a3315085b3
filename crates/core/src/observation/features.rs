//! What an observation holds beside the board: the goal, and the rules in force.

use crate::catalogue::{GEMS, row_of};
use crate::{Game, Gem, GoalPart, Level, Match, Mode, Refill, Role};

/// The rows of an observation's `goals`. Past the colours, `clear` and `score`, the parts that want things of
/// one sort are added up; the board's `wanted` plane says which things.
#[rustfmt::skip]
pub const GOALS: [&str; 17] = [
    "ruby", "sapphire", "emerald", "topaz", "amethyst", "pearl", "onyx", "diamond",
    "clear", "score", "gems", "ice", "walls", "exiting", "pieces", "specials", "covers",
];

/// The slots of an observation's `rules`. Those of the colours are each one's share of a random refill.
#[rustfmt::skip]
pub const RULES: [&str; 24] = [
    "ruby", "sapphire", "emerald", "topaz", "amethyst", "pearl", "onyx", "diamond",
    "tap", "min_group", "refill", "queue", "shuffles", "slide", "collapse", "through_holes",
    "swap_empty", "swap_any", "swap_upright",
    "makes_five", "makes_cross", "makes_four", "makes_square", "makes_group",
];

/// For each of [`GOALS`], adds how much is left and how much is wanted in all to a pair of numbers.
#[inline]
pub fn goals(game: &Game, pairs: &mut [f32]) {
    let catalogue = game.level().setup().catalogue();
    let of_row = |row| match catalogue.kind(row) {
        _ if row == GEMS => 10,
        kind if kind.exits => 13,
        kind => match kind.role {
            Role::Ground => 11,
            Role::Edge => 12,
            Role::Piece => 14,
            Role::Special => 15,
            Role::Cover => 16,
        },
    };
    for progress in game.goals() {
        let slot = match progress.part {
            GoalPart::Collect(gem) => gem.index(),
            GoalPart::Clear => 8,
            GoalPart::Score => 9,
            GoalPart::Remove(removal) => of_row(row_of(removal)),
            GoalPart::CollectKind(name) | GoalPart::RemoveKind(name) => {
                of_row(catalogue.row(name).unwrap_or(GEMS))
            }
        };
        pairs[2 * slot] += progress.left() as f32;
        pairs[2 * slot + 1] += progress.needs as f32;
    }
}

/// The value of each of [`RULES`].
pub fn rules(level: &Level) -> [f32; RULES.len()] {
    let (setup, makes) = (level.setup(), level.setup().all_makes());
    let weight = |gem: Gem| {
        let is_picked = setup.refills_at_random() && setup.colors.contains(gem);
        if is_picked { f32::from(setup.weights[gem.index()]) } else { 0.0 }
    };
    let total = Gem::ALL.map(weight).iter().sum::<f32>().max(1.0);
    let is_made = |shape| f32::from(makes.iter().any(|&(made, _)| made == shape));
    let smallest_group = if let Some(&(Match::Group(size), _)) = makes.last() { size } else { 0 };
    let others = [
        f32::from(setup.mode == Mode::Tap),
        if setup.mode == Mode::Tap { setup.min_group as f32 } else { 0.0 },
        f32::from(setup.refill != Refill::None),
        f32::from(matches!(setup.refill, Refill::Queue { .. })),
        f32::from(setup.shuffles()),
        f32::from(setup.slide),
        f32::from(setup.collapse),
        f32::from(setup.flow.through_holes),
        f32::from(setup.swap_empty),
        f32::from(setup.swap_any),
        f32::from(setup.swap_upright),
        is_made(Match::Five),
        is_made(Match::Cross),
        is_made(Match::Four),
        is_made(Match::Square),
        smallest_group as f32,
    ];
    std::array::from_fn(|slot| {
        Gem::ALL.get(slot).map_or_else(|| others[slot - 8], |&gem| weight(gem) / total)
    })
}
