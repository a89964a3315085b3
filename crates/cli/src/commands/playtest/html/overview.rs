//! The top of a report on several levels: the difficulty curve, and what needs a look.

use gemfall_search::playtest::{Report, Standing};
use maud::{Markup, html};

use super::curve;
use super::names::{bot, link};
use super::survey::Survey;
use crate::commands::playtest::figures::{band, percent, standing};
use crate::commands::playtest::results::Played;
use crate::output::{counted, thousands};

/// A list shows so many entries, and folds the rest away.
const SHOWN: usize = 5;
/// Past this, the table and the CSV serve better.
const LISTED: usize = 200;
const TWINS_NAMED: usize = 6;

pub(super) fn sections(survey: &Survey) -> Markup {
    html! {
        @if !survey.rated.is_empty() {
            section.card #curve {
                h2 { "Difficulty curve" }
                p.soft { (curve::caption(survey)) " The lower, the harder." }
                (curve::chart(survey))
                (highlights(survey))
            }
        }
        (attention(survey))
    }
}

fn highlights(survey: &Survey) -> Markup {
    // A fall counts only if chance cannot explain it.
    let falls = survey.rated.windows(2).map(|pair| (pair[0].1, pair[1]));
    let falls =
        falls.filter(|(before, (_, report))| report.win_rate_interval[1] < before.win_rate_interval[0]);
    let steepest = falls
        .map(|(before, (place, report))| (before.win_rate - report.win_rate, place))
        .max_by(|a, b| a.0.total_cmp(&b.0));
    let mut rated = survey.rated.clone();
    rated.sort_by(|a, b| b.1.win_rate.total_cmp(&a.1.win_rate));
    let [easiest, .., hardest] = rated[..] else { return html! {} };

    let tile = |label: &str, figure: String, place: usize| {
        html! { div { dt { (label) } dd { b { (figure) } (link(survey, place)) } } }
    };
    let by_rate = |label, (place, report): (usize, &Report)| tile(label, percent(report.win_rate), place);
    html! {
        h3 { "For " (bot(hardest.1)) }
        dl.highlights {
            (by_rate("Easiest", easiest))
            @if rated.len() > 2 { (by_rate("Median", rated[rated.len() / 2])) }
            (by_rate("Hardest", hardest))
            @if let Some((fall, place)) = steepest {
                (tile("Steepest step", format!("−{:.0} points", fall * 100.0), place))
            }
        }
    }
}

fn attention(survey: &Survey) -> Markup {
    let Survey { levels, misses, outliers, duplicates, warned, .. } = survey;
    let verdicts: Vec<Standing> =
        levels.iter().filter_map(Played::judged).map(|(_, target)| target.verdict).collect();
    let with = |verdict| thousands(verdicts.iter().filter(|&&other| other == verdict).count() as u64);
    let targets = match verdicts.len() {
        0 => "No level was held to a target.".to_owned(),
        judged => format!(
            "Of {} with a target: {} on it, {} too hard, {} too easy, {} unclear.",
            counted(judged as u64, "level"),
            with(Standing::Inside),
            with(Standing::TooHard),
            with(Standing::TooEasy),
            with(Standing::Unclear),
        ),
    };
    html! {
        section.card #attention {
            h2 { "Needs a look" }
            div.findings {
                (finding("Off target", &targets, misses, |&place| html! {
                    (link(survey, place))
                    @if let Some((report, target)) = levels[place].judged() {
                        span { (standing(target.verdict)) ": " (percent(report.win_rate)) ", not " (band(target.band)) }
                    }
                }))
                (finding("Outliers", "Far harder or easier than the ten levels around them.", outliers, |&(place, rate, around)| html! {
                    (link(survey, place)) span { (percent(rate)) " among " (percent(around)) }
                }))
                (finding("Duplicates", "The same but for name, notes, seed or stars.", duplicates, |group| html! {
                    div {
                        @for (index, &place) in group.iter().take(TWINS_NAMED).enumerate() {
                            @if index > 0 { " = " } (link(survey, place))
                        }
                        @if group.len() > TWINS_NAMED { " and " (thousands((group.len() - TWINS_NAMED) as u64)) " more" }
                    }
                }))
                (finding("Warnings", "Legal but surely unmeant, so the win rate may mislead.", warned, |&place| html! {
                    (link(survey, place)) span { (levels[place].warnings()[0].message) }
                }))
            }
        }
    }
}

fn finding<T>(title: &str, meaning: &str, entries: &[T], entry: impl Fn(&T) -> Markup) -> Markup {
    let (first, rest) = entries.split_at(entries.len().min(SHOWN));
    let list =
        |entries: &[T]| html! { ul { @for one in entries.iter().take(LISTED) { li { (entry(one)) } } } };
    html! {
        div.finding.none[entries.is_empty()] {
            h3 { b { (thousands(entries.len() as u64)) } " " (if entries.len() == 1 { title.trim_end_matches('s') } else { title }) }
            p.soft { (meaning) }
            @if !first.is_empty() { (list(first)) }
            @if !rest.is_empty() {
                details {
                    summary { @if rest.len() > LISTED { "The next " (LISTED) } @else { (rest.len()) " more" } }
                    (list(rest))
                }
            }
        }
    }
}
