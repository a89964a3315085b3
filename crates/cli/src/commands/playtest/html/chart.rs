//! Charts of win rates.
//!
//! Everything is placed in percentages, and only lines are stretched, so that a chart fills any width while
//! its text and marks keep their size.

use gemfall_search::playtest::Report;
use maud::{Markup, html};

use super::names::bot;
use crate::commands::playtest::figures::{percent, win_rate_at};
use crate::output::{counted, thousands};

/// Few enough labels along an axis to fit a phone.
const MOST_TICKS: usize = 10;
/// A longer curve is sampled.
const MOST_POINTS: usize = 200;

/// A place in a chart, in percent from its top left.
pub(super) type Point = (f64, f64);

/// Each bot's win rate at every move limit, with the level's own limit marked.
pub(super) fn against_limit(reports: &[Report]) -> Markup {
    let limit = reports[0].move_limit.map(|limit| limit as usize);
    let longest = reports.iter().map(|report| report.win_rate_by_limit.len()).max().unwrap_or(0);
    let last = limit.map_or(longest + 1, |limit| 2 * limit).max(2);
    let x = |moves: usize| moves as f64 / last as f64 * 100.0;
    let band = reports.iter().find_map(|report| report.target).map(|target| target.band);
    let step = last.div_ceil(MOST_POINTS);
    let plot = html! {
        @for moves in ticks(last) { text.x x=(at(x(moves))) y="100%" dy="18" { (thousands(moves as u64)) } }
        @if let Some([low, high]) = band {
            rect.band y=(at(y(high))) width="100%" height=(at(y(low) - y(high))) {}
        }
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
    let key = html! { @if band.is_some() { " " span.swatch { "target" } } };
    frame("", "Win rate at each move limit", "Move limit", reports, key, plot)
}

/// The grid, the axes' names and the key around a `plot`. `more` joins the bots in the key.
pub(super) fn frame<'a>(
    class: &str,
    description: &str,
    axis: &str,
    bots: impl IntoIterator<Item = &'a Report>,
    more: Markup,
    plot: Markup,
) -> Markup {
    html! {
        div class={ "chart " (class) } {
            svg role="group" aria-label=(description) {
                text.axis x="-40" y="-14" { "Win rate" }
                @for rate in [0, 25, 50, 75, 100] {
                    @let level = at(f64::from(100 - rate));
                    line.grid x2="100%" y1=(level) y2=(level) {}
                    text.y x="-8" y=(level) { (rate) "%" }
                }
                (plot)
            }
        }
        p.legend { span.soft { (axis) } span { @for report in bots { " " (bot(report)) } (more) } }
    }
}

/// Round numbers from 1 to `last`.
fn ticks(last: usize) -> impl Iterator<Item = usize> {
    let most = if last < 1000 { MOST_TICKS } else { MOST_TICKS / 2 };
    let mut steps = (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10usize.pow(power)));
    let step = steps.find(|step| last / step <= most).unwrap_or(last);
    (step..=last).step_by(step)
}

pub(super) fn mark((x, y): Point) -> Markup {
    html! { circle.mark cx=(at(x)) cy=(at(y)) r="4" {} }
}

/// A column of the chart that shows its figures when it is pointed at.
pub(super) fn probe(middle: f64, width: f64, tip: Markup) -> Markup {
    let left = middle - width / 2.0;
    html! { rect.probe x=(at(left)) width=(at(width.min(100.0 - left))) height="100%" { title { (tip) } } }
}

pub(super) fn stretched(shapes: Markup) -> Markup {
    html! { svg viewBox="0 0 100 100" preserveAspectRatio="none" { (shapes) } }
}

pub(super) fn path(points: &[Point]) -> String {
    let points: Vec<_> = points.iter().map(|(x, y)| format!("{x:.2} {y:.1}")).collect();
    format!("M{}", points.join(" "))
}

pub(super) fn y(rate: f64) -> f64 {
    100.0 - rate * 100.0
}

pub(super) fn at(percent: f64) -> String {
    format!("{percent:.2}%")
}
