//! The table of all the levels. A long one is folded into parts, which a browser need not lay out until opened.

use std::ops::Range;
use std::path::Path;

use maud::{Markup, html};

use super::names::{anchor, bot};
use super::survey::{FEW_LEVELS, Survey, median};
use crate::commands::playtest::figures::{NONE, band, percent, predicted, standing};
use crate::commands::playtest::results::common_folder;
use crate::output::{counted, thousands};

const MOST_PARTS: usize = 20;

struct Table<'a> {
    survey: &'a Survey<'a>,
    folder: &'a Path,
    has_targets: bool,
    has_players: bool,
}

pub(super) fn section(survey: &Survey) -> Markup {
    let levels = survey.levels;
    let table = Table {
        survey,
        folder: common_folder(levels),
        has_targets: levels.iter().any(|played| played.judged().is_some()),
        has_players: levels.iter().any(|played| played.reports[0].players.is_some()),
    };
    let size = levels.len().div_ceil(MOST_PARTS).next_multiple_of(FEW_LEVELS);
    html! {
        section.card #levels {
            h2 { "Levels" }
            @if survey.cards.len() < levels.len() {
                p.soft {
                    "Drawn in detail below: " (counted(survey.cards.len() as u64, "level")) ". For more, add "
                    code { "--cards N" } ", or make a report on fewer levels."
                }
            }
            @if levels.len() <= FEW_LEVELS {
                (table.rows(0..levels.len()))
            } @else {
                @for start in (0..levels.len()).step_by(size) { (table.part(start..levels.len().min(start + size))) }
            }
        }
    }
}

impl Table<'_> {
    fn part(&self, places: Range<usize>) -> Markup {
        let Survey { levels, rated, misses, .. } = self.survey;
        let within = rated.iter().filter(|(place, _)| places.contains(place));
        let rates: Vec<f64> = within.map(|(_, report)| report.win_rate).collect();
        let missed = misses.iter().filter(|place| places.contains(place)).count();
        html! {
            details.part {
                summary {
                    b { (thousands(places.start as u64 + 1)) "–" (thousands(places.end as u64)) } " "
                    (levels[places.start].title()) " to " (levels[places.end - 1].title()) " "
                    span.soft {
                        @if !rates.is_empty() { "median " (percent(median(rates))) }
                        @if missed > 0 { ", " (missed) " off target" }
                    }
                }
                (self.rows(places))
            }
        }
    }

    fn rows(&self, places: Range<usize>) -> Markup {
        let columns = self.survey.bots.len() + usize::from(self.has_targets) + usize::from(self.has_players);
        html! {
            table.levels.several[columns > 1] {
                thead { tr {
                    th.number scope="col" { "No." }
                    th scope="col" { "Level" }
                    th.number scope="col" { "Moves" }
                    @for report in &self.survey.bots { th.rate scope="col" { (bot(report)) } }
                    @if self.has_targets { th.aside scope="col" { "Target" } }
                    @if self.has_players { th.aside scope="col" { "Players" } }
                } }
                tbody { @for place in places { (self.row(place)) } }
            }
        }
    }

    fn row(&self, place: usize) -> Markup {
        let (played, has_card) = (&self.survey.levels[place], self.survey.cards.contains(&place));
        let limit = played.level.setup().moves.map_or(NONE.to_owned(), |limit| thousands(limit.into()));
        let file = played.label_in(self.folder);
        html! {
            tr id=[(!has_card).then(|| anchor(place))] {
                td.number.soft { (place + 1) }
                th scope="row" {
                    @if has_card {
                        a href={ "#" (anchor(place)) } { (played.title()) }
                    } @else {
                        (played.title())
                        @if file.strip_suffix(".toml") != Some(played.title()) { " " small { (file) } }
                    }
                }
                td.number { (limit) }
                @for first in &self.survey.bots {
                    td class={ "rate " (first.bot) } {
                        @match played.by(&first.bot) {
                            Some(report) if report.has_goal => div.meter {
                                span { (percent(report.win_rate)) }
                                i style=(format!("--rate:{:.0}%", report.win_rate * 100.0)) {}
                            },
                            Some(_) => span.soft { "no goal" },
                            None => {}
                        }
                    }
                }
                @if self.has_targets {
                    td.aside {
                        @if let Some((_, target)) = played.judged() {
                            (band(target.band))
                            @if target.verdict.is_miss() { " " b.missed { (standing(target.verdict)) } }
                        }
                    }
                }
                @if self.has_players { td.aside { (played.reports[0].players.map(predicted).unwrap_or_default()) } }
            }
        }
    }
}
