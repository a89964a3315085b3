//! The report as one HTML file: no script and no request, with inline SVG for its pictures.

mod board;
mod chart;

use gemfall_core::{Game, Level};
use gemfall_search::playtest::Report;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::figures::{self, percent};
use super::results::{Played, Results};
use super::show;
use crate::output::{counted, thousands};

/// Holds the page to its promise, whatever a level is called.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";
const ICON: &str = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 10 10'%3E\
                    %3Cpath d='M2 1h6l2 3-5 6-5-6z' fill='%236231c4'/%3E%3C/svg%3E";

pub(super) fn page(results: &Results) -> String {
    let title = match &results.played[..] {
        [only] => only.title().to_owned(),
        levels => counted(levels.len() as u64, "level"),
    };
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                title { "Playtest: " (title) }
                link rel="icon" href=(ICON);
                style { (PreEscaped(include_str!("report.css"))) }
            }
            body {
                (board::symbols())
                header {
                    p.eyebrow { "Gemfall playtest" }
                    h1 { (title) }
                    @if let Some(first) = results.played.first() { p.lede { (method(&first.reports)) } }
                }
                main {
                    (omissions(results))
                    @if results.played.len() > 1 { (overview(&results.played)) }
                    @for (number, played) in (1..).zip(&results.played) {
                        (level(number, played, results.played.len() > 1))
                    }
                    (glossary())
                }
                footer { "Made with Gemfall " (env!("CARGO_PKG_VERSION")) ". The same levels and seed give the same report." }
            }
        }
    };
    page.into_string()
}

fn method(reports: &[Report]) -> Markup {
    html! {
        "Played by "
        @for (index, report) in reports.iter().enumerate() {
            @if index > 0 { (if index + 1 == reports.len() { " and " } else { ", " }) }
            (bot(report))
            @if let Some(effort) = report.effort { " (effort " (effort) ")" }
        }
        @if let Some(report) = reports.first() {
            ": " (counted(report.games, "game")) " a level" (if reports.len() > 1 { " each" } else { "" })
            ", from seed " (report.seed) "."
        }
    }
}

/// A bot's name beside its mark, which is the same in every chart.
fn bot(report: &Report) -> Markup {
    html! { span class={ "bot " (report.bot) } { (report.bot) } }
}

fn omissions(results: &Results) -> Markup {
    html! {
        @if results.interrupted {
            p.notice { "The playtest was interrupted. These are the levels that it finished." }
        }
        @if !results.failed.is_empty() {
            section.notice {
                h2 { (counted(results.failed.len() as u64, "level")) " could not be played" }
                @for failed in &results.failed {
                    details { summary { (failed.level) } pre { (failed.message) } }
                }
            }
        }
    }
}

fn overview(levels: &[Played]) -> Markup {
    html! {
        @if levels.iter().any(|played| played.level.has_goal()) {
            section.card #curve {
                h2 { "Difficulty curve" }
                p.soft { "The win rate of each level, in order, with its 95% interval. The lower, the harder." }
                (chart::across_levels(levels))
            }
        }
        section.card #levels {
            h2 { "Levels" }
            table.levels {
                thead { tr {
                    th.number scope="col" { "No." }
                    th scope="col" { "Level" }
                    th.number scope="col" { "Moves" }
                    @for report in &levels[0].reports { th.rate scope="col" { (bot(report)) } }
                } }
                tbody { @for (number, played) in (1..).zip(levels) { (overview_row(number, played)) } }
            }
        }
    }
}

fn overview_row(number: usize, played: &Played) -> Markup {
    html! {
        tr {
            td.number.soft { (number) }
            th scope="row" { a href={ "#level-" (number) } { (played.title()) } }
            td.number { (played.level.setup().moves.map_or(figures::NONE.to_owned(), |limit| thousands(limit.into()))) }
            @for report in &played.reports {
                td class={ "rate " (report.bot) } {
                    @if report.has_goal {
                        div.meter { span { (percent(report.win_rate)) } i style=(format!("--rate:{:.1}%", report.win_rate * 100.0)) {} }
                    } @else {
                        span.soft { "no goal" }
                    }
                }
            }
        }
    }
}

fn level(number: usize, played: &Played, numbered: bool) -> Markup {
    let Played { level, reports } = played;
    let seed = reports.iter().flat_map(figures::typical_games).map(|(_, seed)| seed).next();
    let start = seed.and_then(|seed| Game::new(level, seed).ok());
    html! {
        section.card.level id={ "level-" (number) } {
            div.heading {
                h2 { @if numbered { span.count { (number) } " " } (played.title()) }
                code.soft { (played.label()) }
            }
            ul.chips { @for fact in figures::facts(played) { li { (fact) } } }
            div.panels {
                @if let Some(start) = &start {
                    figure.start { figcaption { "The board, as one game starts" } (board::start(start)) }
                }
                @if level.has_goal() {
                    figure { figcaption { "Win rate against move limit" } (chart::against_limit(reports)) }
                    div.heat { @for report in reports { (heat(level, report)) } }
                }
                div { (table(reports)) (replays(reports)) }
            }
        }
    }
}

fn heat(level: &Level, report: &Report) -> Markup {
    html! {
        @if let Some(thing) = report.heat_of.as_ref().filter(|_| !report.heat.is_empty()) {
            figure {
                figcaption {
                    "Left when " (bot(report)) " lost"
                    small { "% of " (thousands(report.games - report.wins)) " lost with " (thing) " in the cell" }
                }
                (board::heat(level, &report.heat, thing))
            }
        }
    }
}

fn table(reports: &[Report]) -> Markup {
    html! {
        table.figures {
            thead { tr { td {} @for report in reports { th scope="col" { (bot(report)) } } } }
            tbody {
                @for row in figures::rows(reports) {
                    tr {
                        th scope="row" { (row.label) }
                        @for value in &row.values {
                            @let (figure, aside) = value.split_at(value.find('(').unwrap_or(value.len()));
                            td { (figure) @if !aside.is_empty() { small { (aside) } } }
                        }
                    }
                }
            }
        }
    }
}

fn replays(reports: &[Report]) -> Markup {
    html! {
        details.replays {
            summary { "Replay a typical game" }
            dl {
                @for report in reports {
                    @for (what, seed) in figures::typical_games(report) {
                        dt { "A " (what) " by " (report.bot) }
                        dd { code { (show::command(report, seed)) } }
                    }
                }
            }
        }
    }
}

fn glossary() -> Markup {
    let terms = [
        ("Bots are not people", "Use their win rates to compare levels, and to see what a change does."),
        (
            "The bots",
            "random picks any legal move, greedy looks one move ahead, and expert searches. None sees a random refill before it falls.",
        ),
        (
            "95% interval",
            "Where the win rate over endless games probably lies. Four times the games halve its width.",
        ),
        (
            "Win rate against move limit",
            "Games that ran out of moves went on to twice the limit. The curve is an estimate for expert, which plays to the limit it has.",
        ),
        (
            "Ranges in brackets",
            "A figure is the median game’s, and its range holds the middle 80% of the games.",
        ),
        ("Near misses, unfinished", "Shares of the lost games. A near miss did at least 90% of the goal."),
    ];
    html! {
        section.glossary {
            h2 { "Reading this report" }
            dl { @for (term, meaning) in terms { div { dt { (term) } dd { (meaning) } } } }
        }
    }
}
