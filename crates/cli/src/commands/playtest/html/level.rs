//! A level's card: its board, its charts and its figures.

use gemfall_core::{Game, Level};
use gemfall_search::playtest::Report;
use maud::{Markup, html};

use super::names::{anchor, bot};
use super::{board, chart};
use crate::commands::playtest::results::Played;
use crate::commands::playtest::{figures, show};
use crate::output::thousands;

/// The card of a report's only level, which the page's heading has named.
pub(super) fn alone(played: &Played) -> Markup {
    html! {
        section.card.level {
            div.heading { (facts(played)) code.soft { (played.label()) } }
            (panels(played))
        }
    }
}

pub(super) fn numbered(place: usize, played: &Played) -> Markup {
    html! {
        section.card.level id=(anchor(place)) {
            div.heading {
                h2 { span.count { (place + 1) } " " (played.title()) }
                code.soft { (played.label()) }
                (facts(played))
                a.back href="#levels" { "All levels" }
            }
            (panels(played))
        }
    }
}

fn facts(played: &Played) -> Markup {
    html! { ul.chips { @for fact in figures::facts(played) { li { (fact) } } } }
}

fn panels(played: &Played) -> Markup {
    let Played { level, reports, .. } = played;
    // The level's own seed might not deal, but one that was played does.
    let seed = reports.iter().flat_map(figures::typical_games).map(|(_, seed)| seed).next();
    let start = seed.and_then(|seed| Game::new(level, seed).ok());
    let with_heat: Vec<_> = reports.iter().filter(|report| !report.heat.is_empty()).collect();
    let has_curve = reports.iter().any(|report| !report.win_rate_by_limit.is_empty());
    html! {
        @for warning in played.warnings() { p.notice.warning { b { "Warning: " } (warning) } }
        div.panels.wide[has_curve && with_heat.len() != 1] {
            @if let Some(start) = &start {
                figure.start { figcaption { "The board, as one game starts" } (board::start(start)) }
            }
            @if has_curve {
                figure { figcaption { "Win rate against move limit" } (chart::against_limit(reports)) }
            }
            (heat(level, &with_heat))
            div.numbers { (table(reports)) (players(&reports[0])) (replays(played)) }
        }
    }
}

fn heat(level: &Level, reports: &[&Report]) -> Markup {
    html! {
        @if let Some(thing) = reports.first().and_then(|report| report.heat_of.as_ref()) {
            figure.heat {
                figcaption {
                    "What the losses left"
                    small { "The percentage of them with " (thing) " in each cell" }
                }
                div.maps {
                    @for report in reports {
                        @let lost = report.games - report.wins;
                        figure {
                            (board::heat(level, &report.heat, thing))
                            figcaption {
                                (bot(report)) " "
                                span.soft { (thousands(lost)) (if lost == 1 { " loss" } else { " losses" }) }
                            }
                        }
                    }
                }
            }
        }
    }
}

fn table(reports: &[Report]) -> Markup {
    html! {
        table.figures.several[reports.len() > 1] {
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

fn players(report: &Report) -> Markup {
    html! {
        @if let Some(players) = report.players {
            p.players {
                "People are predicted to win " b { (figures::predicted(players)) } ". "
                @if players.extrapolated { small { (figures::EXTRAPOLATED) } }
            }
        }
    }
}

fn replays(played: &Played) -> Markup {
    html! {
        details.replays {
            summary { "Replay a typical game" }
            dl {
                @for report in &played.reports {
                    @for (what, seed) in figures::typical_games(report) {
                        dt { "A " (what) " by " (report.bot) }
                        dd { code { (show::command(played, report, seed)) } }
                    }
                }
            }
        }
    }
}
