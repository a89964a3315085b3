//! How the parts of a report name a bot or a level.

use gemfall_search::playtest::Report;
use maud::{Markup, html};

use super::survey::Survey;
use crate::output::thousands;

/// A bot's name beside its mark, which is the same in every chart.
pub(super) fn bot(report: &Report) -> Markup {
    html! { span class={ "bot " (report.bot) } { (report.bot) } }
}

/// The name of a level's card, or of its row if it has none.
pub(super) fn anchor(place: usize) -> String {
    format!("level-{}", place + 1)
}

pub(super) fn link(survey: &Survey, place: usize) -> Markup {
    html! { a href={ "#" (anchor(place)) } { (thousands(place as u64 + 1)) ". " (survey.levels[place].title()) } }
}
