//! `--write`: puts the answer into the level's file.

use anyhow::{Result, ensure};
use gemfall_core::{Level, edit};
use gemfall_search::playtest::Tuning;

use crate::source::Source;

/// Changes the file, and says whether it needed changing.
pub(super) fn write(source: &Source, tuning: &Tuning, with_stars: bool) -> Result<bool> {
    let label = &source.label;
    let is_unchanged = Source::open(source.path()?)?.text == source.text;
    ensure!(
        is_unchanged,
        "{label} was edited while it was being tuned, so it is left as it is; tune it again"
    );

    let load = |path: &str| source.load(path);
    // Not `source.level()`, which would give the file a name that it does not state.
    let mut setup = Level::from_toml_with(&source.text, &load)?.setup().clone();
    setup.moves = Some(tuning.moves);
    setup.score.stars = tuning.stars.filter(|_| with_stars).or(setup.score.stars);
    let text = edit::rewrite_with(&source.text, &setup, &load);
    if text == source.text {
        return Ok(false);
    }
    ensure!(
        Level::from_toml_with(&text, &load).is_ok_and(|level| *level.setup() == setup),
        "cannot change {label} safely, so it is left as it is; set {} by hand",
        changes(tuning, with_stars)
    );
    source.save(&text).map(|()| true)
}

/// What is set, as the file spells it.
pub(super) fn changes(tuning: &Tuning, with_stars: bool) -> String {
    let stars = tuning.stars.filter(|_| with_stars).map(|stars| format!(" and stars = {stars:?}"));
    format!("moves = {}{}", tuning.moves, stars.unwrap_or_default())
}
