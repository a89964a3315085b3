//! The top of a report on several levels: what stands out, the difficulty curve, and a table of them all.

use gemfall_search::bots::BotKind;
use gemfall_search::playtest::Report;
use maud::{Markup, html};

use super::{bot, chart};
use crate::commands::playtest::figures::{NONE, percent};
use crate::commands::playtest::results::Played;
use crate::output::thousands;

pub(super) fn sections(levels: &[Played]) -> Markup {
    html! {
        @if levels.iter().any(|played| played.level.has_goal()) {
            section.card #curve {
                h2 { "Difficulty curve" }
                p.soft { "The win rate of each level, in order, with its 95% interval. The lower, the harder." }
                (chart::across_levels(levels))
                (highlights(levels))
            }
        }
        section.card #levels {
            h2 { "Levels" }
            table.levels.several[levels[0].reports.len() > 1] {
                thead { tr {
                    th.number scope="col" { "No." }
                    th scope="col" { "Level" }
                    th.number scope="col" { "Moves" }
                    @for report in &levels[0].reports { th.rate scope="col" { (bot(report)) } }
                } }
                tbody { @for (number, played) in (1..).zip(levels) { (row(number, played)) } }
            }
        }
    }
}

/// A level that can be won, and how one bot fared on it.
#[derive(Clone, Copy)]
struct Stop<'a> {
    number: usize,
    played: &'a Played,
    report: &'a Report,
}

/// The levels that a designer looks at first. Greedy judges them if it played, since it tells them apart best.
fn highlights(levels: &[Played]) -> Markup {
    let judge = levels[0].reports.iter().position(|report| report.bot == BotKind::Greedy.name()).unwrap_or(0);
    let stops =
        (1..).zip(levels).map(|(number, played)| Stop { number, played, report: &played.reports[judge] });
    let mut stops: Vec<_> = stops.filter(|stop| stop.report.has_goal).collect();
    // A fall counts only if chance cannot explain it.
    let falls = stops.windows(2).map(|pair| (pair[0].report, pair[1]));
    let falls = falls.filter(|(before, stop)| stop.report.win_rate_interval[1] < before.win_rate_interval[0]);
    let steepest = falls
        .map(|(before, stop)| (before.win_rate - stop.report.win_rate, stop))
        .max_by(|a, b| a.0.total_cmp(&b.0));
    stops.sort_by(|a, b| b.report.win_rate.total_cmp(&a.report.win_rate));
    let [easiest, .., hardest] = stops[..] else { return html! {} };

    let tile = |label: &str, figure: String, stop: Stop| {
        html! { div { dt { (label) } dd { b { (figure) } a href=(anchor(stop.number)) {
            (stop.number) ". " (stop.played.title())
        } } } }
    };
    let by_rate = |label, stop: Stop| tile(label, percent(stop.report.win_rate), stop);
    html! {
        h3 { "For " (bot(hardest.report)) }
        dl.highlights {
            (by_rate("Easiest", easiest))
            @if stops.len() > 2 { (by_rate("Median", stops[stops.len() / 2])) }
            (by_rate("Hardest", hardest))
            @if let Some((fall, stop)) = steepest {
                (tile("Steepest step", format!("−{:.0} points", fall * 100.0), stop))
            }
        }
    }
}

fn row(number: usize, played: &Played) -> Markup {
    let limit = played.level.setup().moves.map_or(NONE.to_owned(), |limit| thousands(limit.into()));
    html! {
        tr {
            td.number.soft { (number) }
            th scope="row" { a href=(anchor(number)) { (played.title()) } }
            td.number { (limit) }
            @for report in &played.reports {
                td class={ "rate " (report.bot) } {
                    @if report.has_goal {
                        div.meter {
                            span { (percent(report.win_rate)) }
                            i style=(format!("--rate:{:.1}%", report.win_rate * 100.0)) {}
                        }
                    } @else {
                        span.soft { "no goal" }
                    }
                }
            }
        }
    }
}

/// The address of a level's card.
pub(super) fn anchor(number: usize) -> String {
    format!("#level-{number}")
}
