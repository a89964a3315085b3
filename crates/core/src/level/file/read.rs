//! From a file's tree to a [`Setup`], noting where each setting stands and all that is wrong.

use super::FORMAT;
use super::grid::CELLS_HELP;
use super::legend::{Legend, gem_by_name, is_separator};
use super::report::{Report, either, nearest};
use super::syntax::{Entry, Form, Node, Span, Value};
use super::values::{CURVES, Field, GEMS_HELP, MODES, REFILLS, SPECIALS, STUCK, removals};
use crate::level::problem::quoted;
use crate::level::{check, keys};
use crate::{Cell, Gem, Palette, Problem, Refill, Setup, Specials};

const ROWS_HELP: &str = "write its rows between two lines of three quotes: \"\"\"";

/// All that could be read. A setting that could not is at its default.
pub(super) struct Reading<'a> {
    pub(super) setup: Setup,
    pub(super) legend: Legend,
    pub(super) report: Report,
    /// Where the board's cells stand; empty unless its rows were read.
    pub(super) board_spans: Vec<Span>,
    pub(super) ice_spans: Vec<Span>,
    text: &'a str,
    entries: Vec<(&'static str, &'a Entry)>,
    /// Settings that were wrong, misspelt or misplaced, so that nothing is concluded from their defaults.
    doubtful: Vec<&'static str>,
}

pub(super) fn read<'a>(text: &'a str, top: &'a Node) -> Reading<'a> {
    let mut reading = Reading {
        setup: Setup::new(1, 1),
        legend: Legend::default(),
        report: Report::default(),
        board_spans: Vec::new(),
        ice_spans: Vec::new(),
        text,
        entries: Vec::new(),
        doubtful: Vec::new(),
    };
    // What else a newer format says cannot be judged.
    if reading.is_known_format(top) {
        reading.gather("", top);
        reading.read_legend();
        reading.read_board();
        reading.read_rules();
        reading.read_goal_and_score();
        reading.read_meta();
    }
    reading
}

/// A note's key. The ones that Gemfall shows may be written in any letter case.
pub(super) fn meta_key(written: &str) -> &str {
    let shown = ["tip", "author", "source", "chapter", "par"];
    shown.into_iter().find(|key| key.eq_ignore_ascii_case(written)).unwrap_or(written)
}

impl<'a> Reading<'a> {
    /// Adds what is wrong with the settings as a whole.
    pub(super) fn check(&mut self) {
        for problem in check::problems(&self.setup) {
            let is_line = problem.key == Some("board") && problem.cells.len() > 1;
            let is_refill = problem.key == Some("collapse") && problem.cells.is_empty();
            if !(is_line && self.is_doubtful("mode") || is_refill && self.is_doubtful("refill")) {
                self.report.add(self.span_of(&problem), problem);
            }
        }
    }

    /// Where a problem found in the setup stands in the text.
    pub(super) fn span_of(&self, problem: &Problem) -> Option<Span> {
        let key = problem.key?;
        let spans: &[Span] = match key {
            "board" => &self.board_spans,
            "ice" => &self.ice_spans,
            _ => &[],
        };
        if let (Some(&first), Some(&last)) = (problem.cells.first(), problem.cells.last()) {
            let is_run = last.checked_sub(first) == Some(problem.cells.len() - 1)
                && first / self.setup.width == last / self.setup.width;
            if let (Some(start), Some(end)) = (spans.get(first), spans.get(if is_run { last } else { first }))
            {
                return Some(start.start..end.end);
            }
        }
        let entry = self.entry(key).or(self.entry("size").filter(|_| key == "board"))?;
        let is_one_line = entry.node.form().is_none_or(|form| form == Form::Inline)
            && !entry.node.raw(self.text).contains(['\n', '\r']);
        Some(if is_one_line { entry.key.start..entry.node.span.end } else { entry.key.clone() })
    }

    pub(super) fn entry(&self, key: &str) -> Option<&'a Entry> {
        self.entries.iter().find(|(path, _)| *path == key).map(|&(_, entry)| entry)
    }

    pub(super) fn is_doubtful(&self, key: &str) -> bool {
        self.doubtful.contains(&key)
    }

    fn field(&mut self, key: &'static str) -> Option<Field<'a, '_>> {
        Some(Field { key, node: &self.entry(key)?.node, text: self.text, report: &mut self.report })
    }

    /// The setting `key`, if it is there and right.
    fn get<T>(&mut self, key: &'static str, read: impl FnOnce(&mut Field<'a, '_>) -> Option<T>) -> Option<T> {
        let value = read(&mut self.field(key)?);
        if value.is_none() {
            self.doubtful.push(key);
        }
        value
    }

    fn is_known_format(&mut self, top: &'a Node) -> bool {
        let Some(entry) = top.entries().iter().find(|entry| keys::spelling(&entry.name) == "format") else {
            return true;
        };
        let mut field = Field { key: "format", node: &entry.node, text: self.text, report: &mut self.report };
        match field.as_number() {
            Some(1..=FORMAT) => true,
            Some(newer @ 1..) => {
                let problem = Problem::about("format", format!("format {newer} needs a newer gemfall"));
                self.report.at(&entry.node.span, problem.help(format!("this one reads format {FORMAT}")));
                false
            }
            _ => field.refuse("write `format = 1`").unwrap_or(true),
        }
    }

    /// Files each key of `table` under its path.
    fn gather(&mut self, table: &'static str, node: &'a Node) {
        for entry in node.entries() {
            let Some(path) = keys::find(table, &entry.name) else {
                let problem = self.stranger(table, &entry.name);
                self.report.at(&entry.key, problem);
                continue;
            };
            if let Some(earlier) = self.entry(path) {
                let message =
                    format!("{} and {} are the same key", quoted(&earlier.name), quoted(&entry.name));
                self.report.at(&entry.key, Problem::about(path, message).help("keep one"));
                continue;
            }
            self.entries.push((path, entry));
            match (path, entry.node.form()) {
                ("goal" | "score" | "refill", Some(_)) => self.gather(path, &entry.node),
                ("goal" | "score" | "meta", None) => {
                    let score = if path == "score" { "; a score to reach goes under `[goal]`" } else { "" };
                    let help = format!("write a line `[{path}]` with its keys below it{score}");
                    self.get::<()>(path, |field| field.refuse(&help));
                }
                _ => {}
            }
        }
    }

    /// What to say of a key that `table` does not have.
    fn stranger(&mut self, table: &str, name: &str) -> Problem {
        let unknown = || Problem::new(format!("{} is unknown", quoted(name)));
        if self.report.is_full() {
            return unknown();
        }
        if let Some(problem) = self.misplaced(table, name) {
            return problem;
        }
        let names_in =
            |table| keys::paths().map(keys::split).filter(move |path| path.0 == table).map(|path| path.1);
        let spelling = keys::spelling(name);
        let all = keys::paths().map(|path| keys::split(path).1);
        match (nearest(&spelling, names_in(table)), nearest(&spelling, all)) {
            (Some(near), _) => {
                self.doubtful.extend(keys::find(table, near));
                unknown().help(format!("did you mean `{near}`?"))
            }
            (None, Some(near)) => unknown().help(format!("did you mean `{near}`, {}?", home(near).1)),
            (None, None) => unknown()
                .help(format!("write {}; notes of your own go under `[meta]`", either(names_in(table)))),
        }
    }

    /// The problem with a key of ours that stands in the wrong table.
    fn misplaced(&mut self, table: &str, name: &str) -> Option<Problem> {
        let name = keys::spelling(name);
        let (path, place) = home(&name);
        self.doubtful.push(path?);
        let stands =
            if table.is_empty() { "outside any table".to_owned() } else { format!("under `[{table}]`") };
        Some(Problem::about(path?, format!("`{name}` stands {stands}")).help(format!("move it {place}")))
    }

    fn read_legend(&mut self) {
        let Some(entries) = self.table("legend", "write it as in `legend = { G = \"E\" }`") else { return };
        for entry in entries {
            let Some(sign) = entry.name.parse::<char>().ok().filter(|&sign| !is_separator(sign)) else {
                let message = format!("{} cannot name a cell", quoted(&entry.name));
                let wrong =
                    Problem::about("legend", message).help("use one character that is no space, `,` or `;`");
                let problem = self.misplaced("legend", &entry.name).unwrap_or(wrong);
                self.report.at(&entry.key, problem);
                continue;
            };
            let mut field =
                Field { key: "legend", node: &entry.node, text: self.text, report: &mut self.report };
            let name = field.as_text().unwrap_or_default().trim();
            let cell = Cell::from_name(name).or(gem_by_name(name).map(Cell::Gem));
            self.legend.insert(sign, cell.or_else(|| field.refuse(CELLS_HELP)).unwrap_or(Cell::Empty));
        }
    }

    fn table(&mut self, key: &'static str, help: &str) -> Option<&'a [Entry]> {
        self.get(key, |field| {
            if field.node.form().is_some() { Some(field.node.entries()) } else { field.refuse(help) }
        })
    }

    fn read_board(&mut self) {
        let size = self.get("size", size);
        let source = self.get("board", |field| field.grid_text(ROWS_HELP));
        let legend = &self.legend;
        let grid = source.and_then(|source| source.split(&|row| legend.first_name(row), &mut self.report));
        match (self.entry("board"), self.entry("size")) {
            (Some(_), Some(size)) => {
                let problem = Problem::about("size", "a level has `board` or `size`, not both".to_owned());
                self.report.at(&size.key, problem.help("remove `size`: the rows of `board` give it"));
            }
            (None, None) if !self.is_doubtful("board") && !self.is_doubtful("size") => {
                let problem = Problem::about("board", "a level needs `board` or `size`".to_owned());
                self.report.at(&(0..0), problem.help("start with `size = \"8x8\"`"));
            }
            _ => {}
        }
        match (grid, size) {
            (Some(grid), _) => {
                let board = grid.cells(&self.legend, &mut self.report);
                self.setup = Setup { board, ..Setup::new(grid.width, grid.height) };
                self.board_spans = grid.spans;
            }
            (None, Some((width, height))) => self.setup = Setup::new(width, height),
            (None, None) => self.doubtful.push("board"),
        }
        self.read_ice();
    }

    fn read_ice(&mut self) {
        let Some(source) = self.get("ice", |field| field.grid_text(ROWS_HELP)) else { return };
        let first_name = |row: &str| row.chars().next().map_or(0, char::len_utf8);
        let Some(grid) = source.split(&first_name, &mut self.report) else { return };
        let Setup { width, height, .. } = self.setup;
        if self.is_doubtful("board") {
            return;
        }
        if (grid.width, grid.height) == (width, height) {
            self.setup.ice = grid.ice(&self.setup.board, &self.legend, &mut self.report);
            self.ice_spans = grid.spans;
        } else {
            let message = format!("`ice` is {} × {}, the board {width} × {height}", grid.width, grid.height);
            let help = "give it a number for every cell, with `0` for no ice";
            self.report.at(&source.whole, Problem::about("ice", message).help(help));
        }
    }

    fn read_rules(&mut self) {
        let legend = self.legend.clone();
        let name = |field: &mut Field| match &field.node.value {
            Value::Text(name) => Some(name.clone()),
            Value::Integer(_) => Some(field.node.raw(field.text).to_owned()),
            _ => field.refuse("write it in quotes"),
        };
        self.setup.name = self.get("name", name).unwrap_or_default();
        self.setup.mode = self.get("mode", |field| field.word(&MODES)).unwrap_or(self.setup.mode);
        self.setup.colors = self.get("colors", |field| palette(field, &legend)).unwrap_or(self.setup.colors);
        self.setup.specials = self.get("specials", specials).unwrap_or(self.setup.specials);
        self.setup.refill = self.refill(&legend).unwrap_or(Refill::Random);
        self.setup.stuck = self.get("stuck", |field| field.word(&STUCK));
        self.setup.moves = self.number("moves");
        self.setup.mistakes = self.number("mistakes");
        self.setup.seed = self.get("seed", |field| field.large_number()).unwrap_or(self.setup.seed);
        self.setup.slide = self.flag("slide").unwrap_or(self.setup.slide);
        self.setup.swap_empty = self.flag("swap_empty").unwrap_or(self.setup.swap_empty);
        self.setup.collapse = self.flag("collapse").unwrap_or(self.setup.collapse);
        self.setup.min_group = self.number("min_group").unwrap_or(self.setup.min_group);
    }

    fn number(&mut self, key: &'static str) -> Option<u32> {
        self.get(key, |field| field.number())
    }

    fn flag(&mut self, key: &'static str) -> Option<bool> {
        self.get(key, |field| field.flag())
    }

    fn refill(&mut self, legend: &Legend) -> Option<Refill> {
        let entry = self.entry("refill")?;
        if entry.node.form().is_none() {
            return self.get("refill", |field| field.word(&REFILLS));
        }
        if self.entry("refill.queue").is_none() && !self.is_doubtful("refill.queue") {
            let problem = Problem::about("refill", "`refill` has no `queue`".to_owned());
            self.report.at(&entry.key, problem.help("write it as in `refill = { queue = \"SRTE\" }`"));
        }
        let gems =
            self.get("refill.queue", |field| field.gems(legend, "write letters in quotes, such as \"SRTE\""));
        let repeat = self.number("refill.repeat").unwrap_or(1);
        Some(Refill::Queue { gems: gems?, repeat })
    }

    fn read_goal_and_score(&mut self) {
        self.setup.goal.clear = self.number("goal.clear");
        self.read_collect();
        self.setup.goal.score = self.get("goal.score", |field| field.large_number());
        let words = removals();
        let remove =
            |field: &mut Field| field.list("write a list, such as [\"ice\"]", &|item| item.word(&words));
        self.setup.goal.remove = self.get("goal.remove", remove).unwrap_or_default();

        let mut score = self.setup.score.clone();
        score.gem = self.number("score.gem").unwrap_or(score.gem);
        score.cascade = self.flag("score.cascade").unwrap_or(score.cascade);
        score.curve = self.get("score.curve", |field| field.word(&CURVES)).unwrap_or(score.curve);
        score.win = self.number("score.win").unwrap_or(score.win);
        score.move_left = self.number("score.move_left").unwrap_or(score.move_left);
        score.stars = self.get("score.stars", |field| {
            let help = "write three rising scores, such as [1000, 2000, 3000]";
            field.list(help, &|item| item.large_number())?.try_into().ok().or_else(|| field.refuse(help))
        });
        self.setup.score = score;
    }

    fn read_collect(&mut self) {
        let key = "goal.collect";
        for entry in self.table(key, "write it as in `collect = { R = 10 }`").unwrap_or_default() {
            let Some(gem) = self.legend.gem(entry.name.trim()) else {
                let near = nearest(&keys::spelling(&entry.name), Gem::ALL.into_iter().map(Gem::name));
                let help = near.map_or(GEMS_HELP.to_owned(), |name| format!("did you mean `{name}`?"));
                let no_gem = Problem::about(key, format!("{} is no gem", quoted(&entry.name))).help(help);
                let problem = self.misplaced(key, &entry.name).unwrap_or(no_gem);
                self.report.at(&entry.key, problem);
                continue;
            };
            let mut field = Field { key, node: &entry.node, text: self.text, report: &mut self.report };
            self.setup.goal.collect.extend(field.number().map(|number| (gem, number)));
        }
    }

    fn read_meta(&mut self) {
        for entry in self.entry("meta").map(|meta| meta.node.entries()).unwrap_or_default() {
            let note = match &entry.node.value {
                Value::Text(note) => note.clone(),
                Value::Integer(number) => number.to_string(),
                _ => super::write::inline(&entry.node, self.text),
            };
            self.setup.meta.push((meta_key(&entry.name).to_owned(), note));
        }
    }
}

/// The path of the key called `name`, wherever it belongs, and that place in words.
fn home(name: &str) -> (Option<&'static str>, String) {
    let path = keys::paths().find(|path| keys::split(path).1 == name);
    let place = match path.map(keys::split) {
        Some(("refill", _)) => "into `refill = { … }`".to_owned(),
        Some((table, _)) if !table.is_empty() => format!("under `[{table}]`"),
        _ => "above the first table".to_owned(),
    };
    (path, place)
}

fn size(field: &mut Field) -> Option<(usize, usize)> {
    let sides = field.as_text().and_then(|text| text.split_once(['x', 'X', '×']));
    let side = |text: &str| text.trim().parse::<u32>().ok().map(|side| side as usize);
    let sides = sides.and_then(|(width, height)| side(width).zip(side(height)));
    let (width, height) =
        sides.or_else(|| field.refuse("write columns and rows, from \"1x1\" to \"16x16\""))?;
    match check::size(width, height) {
        Some(problem) => field.report.at(&field.node.span, Problem { key: Some("size"), ..problem }),
        None => return Some((width, height)),
    }
    None
}

fn palette(field: &mut Field, legend: &Legend) -> Option<Palette> {
    let help = "write a number from 2 to 8, or letters such as \"RTA\"";
    // With digits in the legend, "123" is three gems; one digit alone is always a count.
    let is_letters = field.as_text().map(str::trim).is_some_and(|text| {
        field.as_number().is_none() || text.len() > 1 && text.chars().all(|sign| legend.get(sign).is_some())
    });
    if !is_letters {
        return match field.as_number() {
            Some(count @ 2..=8) => Some(Palette::first(count as usize)),
            _ => field.refuse(help),
        };
    }
    let gems = field.gems(legend, help)?;
    let repeated = Gem::ALL.into_iter().find(|gem| gems.iter().filter(|other| *other == gem).count() > 1);
    match repeated {
        Some(gem) => field.refuse(&format!("it has {} twice; name each colour once", gem.name())),
        None => Some(gems.into_iter().collect()),
    }
}

fn specials(field: &mut Field) -> Option<Specials> {
    if let Some(all) = field.as_flag() {
        return Some(if all { Specials::ALL } else { Specials::NONE });
    }
    let help = "write `true`, `false` or a list such as [\"rocket\", \"bomb\"]";
    let named = field.list(help, &|item| item.word_index(&SPECIALS))?;
    let [rocket, bomb, prism] = [0, 1, 2].map(|index| named.contains(&index));
    Some(Specials { rocket, bomb, prism })
}
