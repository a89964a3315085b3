//! Charts of win rates.
//!
//! Everything is placed in percentages, and only lines are stretched, so that a chart fills any width while
//! its text and marks keep their size.

use gemfall_search::playtest::Report;
use maud::{Markup, html};

use super::bot;
use super::overview::anchor;
use crate::commands::playtest::figures::{interval, percent, win_rate_at};
use crate::commands::playtest::results::Played;
use crate::output::{counted, thousands};

/// Few enough labels along an axis to fit a phone.
const MOST_TICKS: usize = 10;
/// A longer curve is sampled.
const MOST_POINTS: usize = 200;

/// A place in a chart, in percent from its top left.
type Point = (f64, f64);

/// Each bot's win rate on each level, as a line through marks. Each level's column links to its card.
pub(super) fn across_levels(levels: &[Played]) -> Markup {
    let x = |number: usize| (number as f64 - 0.5) / levels.len() as f64 * 100.0;
    let series = |bot: usize| {
        let reports = (1..).zip(levels).map(move |(number, played)| (number, &played.reports[bot]));
        reports.filter(|(_, report)| report.has_goal).map(|(number, report)| (x(number), report))
    };
    let ticks = ticks(levels.len()).map(|number| (x(number), number));
    let plot = html! {
        @for (index, first) in levels[0].reports.iter().enumerate() {
            g class=(first.bot) {
                @let line: Vec<_> = series(index).map(|(x, report)| (x, y(report.win_rate))).collect();
                (stretched(html! { path.line d=(path(&line)) {} }))
                @for (x, report) in series(index) {
                    @let [low, high] = report.win_rate_interval.map(|rate| at(y(rate)));
                    line.interval x1=(at(x)) x2=(at(x)) y1=(low) y2=(high) {}
                    (mark((x, y(report.win_rate))))
                }
            }
        }
        @for (number, played) in (1..).zip(levels) {
            // The table of levels has the same links, for the keyboard.
            a href=(anchor(number)) tabindex="-1" aria-hidden="true" {
                (probe(x(number), 100.0 / levels.len() as f64, html! {
                    (number) ". " (played.title())
                    @for report in played.reports.iter().filter(|report| report.has_goal) {
                        "\n" (report.bot) " " (percent(report.win_rate))
                        " (" (interval(report.win_rate_interval)) ")"
                    }
                }))
            }
        }
    };
    let class = if levels.len() > 30 { "tall crowded" } else { "tall" };
    frame(class, "Win rate of each level", "Level", ticks, &levels[0].reports, plot)
}

/// Each bot's win rate at every move limit, with the level's own limit marked.
pub(super) fn against_limit(reports: &[Report]) -> Markup {
    let limit = reports[0].move_limit.map(|limit| limit as usize);
    let longest = reports.iter().map(|report| report.win_rate_by_limit.len()).max().unwrap_or(0);
    let last = limit.map_or(longest + 1, |limit| 2 * limit).max(2);
    let x = |moves: usize| moves as f64 / last as f64 * 100.0;
    let step = last.div_ceil(MOST_POINTS);
    let plot = html! {
        @if let Some(limit) = limit {
            line.limit x1="50%" x2="50%" y1="-6" y2="100%" {}
            text.limit x="50%" y="-12" { "limit: " (thousands(limit as u64)) }
        }
        @for report in reports {
            g class=(report.bot) {
                @let point = |moves| (x(moves), y(win_rate_at(report, moves)));
                @let line: Vec<_> = (0..last).step_by(step).chain([last]).map(point).collect();
                (stretched(html! {
                    @if reports.len() == 1 { path.area d={ (path(&line)) "V100Z" } {} }
                    path.line d=(path(&line)) {}
                }))
                @if limit.is_some() { (mark((50.0, y(report.win_rate)))) }
            }
        }
        @if step == 1 {
            @for moves in 1..=last {
                (probe(x(moves), x(1), html! {
                    (counted(moves as u64, "move"))
                    @for report in reports { "\n" (report.bot) " " (percent(win_rate_at(report, moves))) }
                }))
            }
        }
    };
    let ticks = ticks(last).map(|moves| (x(moves), moves));
    frame("", "Win rate at each move limit", "Move limit", ticks, reports, plot)
}

fn frame(
    class: &str,
    description: &str,
    axis: &str,
    ticks: impl Iterator<Item = (f64, usize)>,
    reports: &[Report],
    plot: Markup,
) -> Markup {
    html! {
        div class={ "chart " (class) } {
            svg role="group" aria-label=(description) {
                @for rate in [0, 25, 50, 75, 100] {
                    @let level = at(f64::from(100 - rate));
                    line.grid x2="100%" y1=(level) y2=(level) {}
                    text.y x="-8" y=(level) { (rate) "%" }
                }
                @for (x, value) in ticks { text.x x=(at(x)) y="100%" dy="18" { (thousands(value as u64)) } }
                (plot)
            }
        }
        p.legend { span.soft { (axis) } span { @for report in reports { " " (bot(report)) } } }
    }
}

/// Round numbers from 1 to `last`.
fn ticks(last: usize) -> impl Iterator<Item = usize> {
    let most = if last < 1000 { MOST_TICKS } else { MOST_TICKS / 2 };
    let mut steps = (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10usize.pow(power)));
    let step = steps.find(|step| last / step <= most).unwrap_or(last);
    (step..=last).step_by(step)
}

fn mark((x, y): Point) -> Markup {
    html! { circle.mark cx=(at(x)) cy=(at(y)) r="4" {} }
}

/// A column of the chart that shows its figures when it is pointed at.
fn probe(middle: f64, width: f64, tip: Markup) -> Markup {
    let left = middle - width / 2.0;
    html! { rect.probe x=(at(left)) width=(at(width.min(100.0 - left))) height="100%" { title { (tip) } } }
}

fn stretched(shapes: Markup) -> Markup {
    html! { svg viewBox="0 0 100 100" preserveAspectRatio="none" { (shapes) } }
}

fn path(points: &[Point]) -> String {
    let points: Vec<_> = points.iter().map(|(x, y)| format!("{x:.2} {y:.1}")).collect();
    format!("M{}", points.join(" "))
}

fn y(rate: f64) -> f64 {
    100.0 - rate * 100.0
}

fn at(percent: f64) -> String {
    format!("{percent:.2}%")
}
