//! The difficulty curve: the win rate of every level, in order, over its target's band.

use std::ops::Range;

use gemfall_search::playtest::Report;
use maud::{Markup, html};

use super::chart::{Point, at, frame, mark, path, probe, stretched, y};
use super::names::anchor;
use super::survey::{Survey, median};
use crate::commands::playtest::figures::{band, interval, percent};
use crate::output::thousands;

/// With more levels than this, each is a dot, and the lines follow the medians of groups.
const MOST_MARKS: usize = 150;
const MOST_GROUPS: usize = 100;
const LEAST_GROUP: usize = 10;
/// A narrow screen shows every third of them.
const MOST_NAMES: usize = 30;
const LONGEST_NAME: usize = 16;

struct Curve<'a> {
    survey: &'a Survey<'a>,
    /// The levels in each column.
    group: usize,
}

fn group_size(survey: &Survey) -> usize {
    let count = survey.levels.len();
    if count <= MOST_MARKS { 1 } else { count.div_ceil(MOST_GROUPS).max(LEAST_GROUP) }
}

pub(super) fn caption(survey: &Survey) -> String {
    match group_size(survey) {
        1 => "The win rate of each level, in order, with its 95% interval.".to_owned(),
        group => format!(
            "A dot for each level, in order. The line and the band follow the median of every {group}."
        ),
    }
}

pub(super) fn chart(survey: &Survey) -> Markup {
    let (curve, count) = (Curve { survey, group: group_size(survey) }, survey.levels.len());
    let judged =
        |place: &usize| survey.levels[*place].judged().map(|(report, _)| curve.point(*place, report));
    let misses: Vec<Point> = survey.misses.iter().filter_map(judged).collect();
    let bands: String = curve.groups().filter_map(|places| curve.band(places)).collect();
    let plot = html! {
        @for (index, place) in (0..count).step_by(count.div_ceil(MOST_NAMES)).enumerate() {
            text.name.minor[count > MOST_NAMES / 3 && index % 3 != 0] x=(at(curve.x(place as f64))) y="100%" dy="12" {
                (shortened(survey.levels[place].title()))
            }
        }
        @if !bands.is_empty() { (stretched(html! { path.band d=(bands) {} })) }
        @for first in &survey.bots { g class=(first.bot) { (curve.series(&first.bot)) } }
        @if curve.group == 1 {
            @for &(x, y) in &misses { circle.miss cx=(at(x)) cy=(at(y)) r="8" {} }
        } @else if !misses.is_empty() {
            (stretched(html! { path.dots.off d=(dots(&misses)) {} }))
        }
        @if curve.group > 1 {
            @for first in &survey.bots { g class=(first.bot) { (curve.line(&first.bot, true)) } }
        }
        @for places in curve.groups() {
            // The table of levels leads to the same places, for the keyboard.
            a href={ "#" (anchor(places.start)) } tabindex="-1" aria-hidden="true" {
                (probe(curve.middle(&places), 100.0 * places.len() as f64 / count as f64, curve.tip(places)))
            }
        }
    };
    let key = html! {
        @if !bands.is_empty() { " " span.swatch { "target" } }
        @if !misses.is_empty() { " " span.swatch.off { "off target" } }
    };
    let class = if count > 30 { "tall crowded" } else { "tall" };
    frame(class, "Win rate of each level", "Level", survey.bots.iter().copied(), key, plot)
}

impl Curve<'_> {
    fn groups(&self) -> impl Iterator<Item = Range<usize>> {
        let count = self.survey.levels.len();
        (0..count).step_by(self.group).map(move |start| start..count.min(start + self.group))
    }

    fn x(&self, place: f64) -> f64 {
        (place + 0.5) / self.survey.levels.len() as f64 * 100.0
    }

    fn middle(&self, places: &Range<usize>) -> f64 {
        self.x((places.start + places.end - 1) as f64 / 2.0)
    }

    fn point(&self, place: usize, report: &Report) -> Point {
        (self.x(place as f64), y(report.win_rate))
    }

    /// A bot's reports on those of these levels that can be won.
    fn rated(&self, bot: &str, places: Range<usize>) -> Vec<(usize, &Report)> {
        let reports = places.filter_map(|place| Some((place, self.survey.levels[place].by(bot)?)));
        reports.filter(|(_, report)| report.has_goal).collect()
    }

    fn median(&self, bot: &str, places: Range<usize>) -> Option<f64> {
        let rates: Vec<f64> = self.rated(bot, places).iter().map(|(_, report)| report.win_rate).collect();
        (!rates.is_empty()).then(|| median(rates))
    }

    fn series(&self, bot: &str) -> Markup {
        let rated = self.rated(bot, 0..self.survey.levels.len());
        let points: Vec<Point> = rated.iter().map(|&(place, report)| self.point(place, report)).collect();
        html! {
            @if self.group > 1 {
                (stretched(html! { path.dots d=(dots(&points)) {} }))
            } @else {
                (self.line(bot, false))
                @for ((_, report), &(x, rate)) in rated.iter().zip(&points) {
                    @let [low, high] = report.win_rate_interval.map(|rate| at(y(rate)));
                    line.interval x1=(at(x)) x2=(at(x)) y1=(low) y2=(high) {}
                    (mark((x, rate)))
                }
            }
        }
    }

    /// A bot that played only the levels whose targets name it gets no line.
    fn line(&self, bot: &str, is_over_dots: bool) -> Markup {
        let point = |places: Range<usize>| Some((self.middle(&places), y(self.median(bot, places)?)));
        let shape = path(&self.groups().filter_map(point).collect::<Vec<_>>());
        html! {
            @if self.survey.levels.iter().all(|played| played.by(bot).is_some()) {
                (stretched(html! { @if is_over_dots { path.halo d=(shape) {} } path.line d=(shape) {} }))
            }
        }
    }

    fn band(&self, places: Range<usize>) -> Option<String> {
        let targets = self.survey.levels[places.clone()].iter().filter_map(|played| played.judged());
        let (lows, highs): (Vec<f64>, Vec<f64>) =
            targets.map(|(_, target)| (target.band[0], target.band[1])).unzip();
        let [left, right] = [places.start, places.end].map(|place| self.x(place as f64 - 0.5));
        (!lows.is_empty()).then(|| {
            format!("M{left:.2} {:.1}H{right:.2}V{:.1}H{left:.2}z", y(median(lows)), y(median(highs)))
        })
    }

    fn tip(&self, places: Range<usize>) -> Markup {
        let first = &self.survey.levels[places.start];
        html! {
            (thousands(places.start as u64 + 1)) ". " (first.title())
            @if self.group > 1 {
                " to " (thousands(places.end as u64)) ". " (self.survey.levels[places.end - 1].title())
                @for Report { bot, .. } in &self.survey.bots {
                    @if let Some(rate) = self.median(bot, places.clone()) { "\n" (bot) " median " (percent(rate)) }
                }
            } @else {
                @for report in first.reports.iter().filter(|report| report.has_goal) {
                    "\n" (report.bot) " " (percent(report.win_rate)) " (" (interval(report.win_rate_interval)) ")"
                    @if let Some(target) = report.target { ", target " (band(target.band)) }
                }
            }
        }
    }
}

/// Lines of no length, whose round ends are dots that no stretching distorts.
fn dots(points: &[Point]) -> String {
    points.iter().map(|(x, y)| format!("M{x:.2} {y:.1}h0")).collect()
}

/// Names often differ only at their ends, so the middle goes.
fn shortened(name: &str) -> String {
    let signs: Vec<char> = name.chars().collect();
    if signs.len() <= LONGEST_NAME {
        return name.to_owned();
    }
    signs[..LONGEST_NAME - 6].iter().chain(&['…']).chain(&signs[signs.len() - 5..]).collect()
}
