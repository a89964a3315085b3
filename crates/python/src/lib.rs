//! `gemfall._native`, the compiled part of the Python package. It converts values and holds no rule.

mod env;
mod errors;
mod game;
mod history;
mod level;
mod lookup;
mod pickle;
mod playtest;
mod search;
mod unpickle;
mod watch;

#[pyo3::pymodule]
mod _native {
    use gemfall_core::internal::observation;
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        env::{Episodes, PyEncoder, play_policy, record_game, spread_seed, teacher_move, teacher_values},
        errors::{check_range, check_threads},
        game::PyGame,
        level::{PyLevel, builtin_levels},
        lookup::{find_levels, open_level, read_level},
        playtest::compare::{comparison, match_versions, may_differ, merge_pairs, play_pairs},
        playtest::plan::{
            check_options, next_games, placed_warnings, read_precision, read_target, target_around,
            target_of, tune, with_moves,
        },
        playtest::players::{calibrate, measure, new_probe, predict, read_model, read_records},
        playtest::{check_bot, listed_games, merge_tallies, play_games, report},
        search::{generate, solve},
        unpickle::{load_game, load_level},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const MAX_SEED: u64 = gemfall_core::MAX_EXACT;
    #[pymodule_export]
    const DEFAULT_EFFORT: u32 = gemfall_search::bots::DEFAULT_EFFORT;
    #[pymodule_export]
    const MAX_EFFORT: u32 = gemfall_search::bots::MAX_EFFORT;
    #[pymodule_export]
    const MAX_MOVES: u32 = gemfall_search::playtest::MAX_MOVES;
    #[pymodule_export]
    const MAX_RESULTS_BYTES: usize = gemfall_search::players::Results::MAX_BYTES;

    #[pymodule_init]
    fn add_names(module: &Bound<'_, PyModule>) -> PyResult<()> {
        module.add("PLANES", crate::env::PLANES)?;
        module.add("GOALS", crate::env::GOALS)?;
        module.add("ACTIONS", observation::ACTIONS)?;
        module.add("PLANES_V1", observation::PLANES)?;
        module.add("GOALS_V1", observation::GOALS)?;
        module.add("RULES_V1", observation::RULES)
    }
}
