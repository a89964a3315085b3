//! The report as one HTML file: no script and no request, with inline SVG for its pictures.

mod board;
mod chart;
mod curve;
mod level;
mod names;
mod overview;
mod pieces;
mod survey;
mod table;

use gemfall_search::playtest::Report;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::figures;
use super::results::{Played, Results, common_folder};
use crate::output::counted;
use names::bot;
use survey::Survey;

const STYLE: &str = concat!(
    include_str!("page.css"),
    include_str!("pictures.css"),
    include_str!("charts.css"),
    include_str!("tables.css"),
    include_str!("overview.css")
);
const MOST_FAILURES: usize = 20;
/// Holds the page to its promise, whatever a level is called.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";
const ICON: &str = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 10 10'%3E\
                    %3Cpath d='M2 1h6l2 3-5 6-5-6z' fill='%236231c4'/%3E%3C/svg%3E";

/// The report on at least one level. Of several, at most `cards` are drawn in detail.
pub(super) fn page(results: &Results, cards: Option<usize>) -> String {
    let levels = &results.played;
    let title = title(levels);
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                title { "Playtest: " (title) }
                link rel="icon" href=(ICON);
                style { (PreEscaped(STYLE)) }
            }
            body {
                (board::symbols())
                header {
                    p.eyebrow { "Gemfall playtest" }
                    h1 { (title) }
                    p.lede { (method(levels)) }
                }
                main {
                    (omissions(results))
                    @if let [only] = &levels[..] {
                        (level::alone(only))
                    } @else {
                        @let survey = Survey::of(levels, cards);
                        (overview::sections(&survey))
                        (table::section(&survey))
                        @for &place in &survey.cards { (level::numbered(place, &levels[place])) }
                    }
                    (glossary())
                }
                footer {
                    "Made with Gemfall " (env!("CARGO_PKG_VERSION")) ". "
                    "The same levels and seed give the same report."
                }
            }
        }
    };
    page.into_string()
}

fn title(levels: &[Played]) -> String {
    let count = counted(levels.len() as u64, "level");
    match (levels, common_folder(levels).file_name()) {
        ([only], _) => only.title().to_owned(),
        (_, Some(folder)) => format!("{}: {count}", folder.to_string_lossy()),
        (_, None) => count,
    }
}

fn method(levels: &[Played]) -> Markup {
    let played_all = |report: &&Report| levels.iter().all(|played| played.by(&report.bot).is_some());
    let reports: Vec<&Report> = levels[0].reports.iter().filter(played_all).collect();
    let seed = reports[0].seed;
    html! {
        "Played by "
        @for (index, report) in reports.iter().enumerate() {
            @if index > 0 { (if index + 1 == reports.len() { " and " } else { ", " }) }
            (bot(report))
            @if let Some(effort) = report.effort { " (effort " (effort) ")" }
            @if let Some(skill) = report.skill { " (skill " (skill) ")" }
        }
        ": " (figures::effort(reports[0]))
        @if reports.len() > 1 { " each" }
        @if levels.len() > 1 { " on every level" }
        @if levels.iter().all(|played| played.reports[0].seed == seed) {
            ", from seed " (seed) "."
        } @else {
            ", from its own seed."
        }
    }
}

fn omissions(results: &Results) -> Markup {
    let results = &results.batch;
    html! {
        @if results.interrupted {
            p.notice { "The playtest was interrupted. These are the levels that it finished." }
        }
        @if !results.failed.is_empty() {
            section.notice {
                h2 { (counted(results.failed.len() as u64, "level")) " could not be played" }
                @for failed in results.failed.iter().take(MOST_FAILURES) {
                    details { summary { (failed.level) } pre { (failed.message) } }
                }
                @if results.failed.len() > MOST_FAILURES { p { code { "gemfall check" } " lists them all." } }
            }
        }
    }
}

fn glossary() -> Markup {
    let terms = [
        ("Bots are not people", "Use their win rates to compare levels, and to see what a change does."),
        (
            "The bots",
            "random picks any legal move, casual overlooks some, greedy looks one move ahead, and expert \
             searches. None sees a random refill before it falls.",
        ),
        (
            "95% interval",
            "Where the win rate over endless games probably lies. Four times the games halve its width.",
        ),
        (
            "Off target",
            "Outside its band by more than chance explains, even among so many levels. \
             One that is only just outside is unclear, until it gets more games.",
        ),
        (
            "Win rate against move limit",
            "Games that ran out of moves went on to twice the limit. \
             The curve is an estimate for expert, which plays to the limit it has.",
        ),
        (
            "Ranges in brackets",
            "A figure is the median game’s, and its range holds the middle 80% of the games.",
        ),
        (
            "Losses",
            "One came close if it did 90% of the goal. “Short of ice: 60% (by 2.5)” means that 60% of the \
             losses left ice, 2.5 layers on average.",
        ),
    ];
    html! {
        section.glossary {
            h2 { "Reading this report" }
            dl { @for (term, meaning) in terms { div { dt { (term) } dd { (meaning) } } } }
        }
    }
}
