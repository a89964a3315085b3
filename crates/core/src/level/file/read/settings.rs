//! The rules of play, the goal, the score and the notes.

use super::Reading;
use super::keys::goal_help;
use crate::level::file::legend::Legend;
use crate::level::file::syntax::Value;
use crate::level::file::values::{
    CURVES, Field, GEMS_HELP, MODES, REFILLS, SPECIALS, STUCK, gem_help, removals,
};
use crate::level::file::write::inline;
use crate::level::keys;
use crate::level::problem::quoted;
use crate::{Gem, Palette, Problem, Refill, Specials};

impl Reading<'_> {
    pub(super) fn read_rules(&mut self) {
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

    pub(super) fn read_goal_and_score(&mut self) {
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
                let help = goal_help(&keys::spelling(&entry.name))
                    .or_else(|| gem_help(&entry.name))
                    .unwrap_or(GEMS_HELP.to_owned());
                let no_gem = Problem::about(key, format!("{} is no gem", quoted(&entry.name))).help(help);
                let problem = self.misplaced(key, &entry.name).unwrap_or(no_gem);
                self.report.at(&entry.key, problem);
                continue;
            };
            let number = self.field(key, &entry.node).number();
            self.setup.goal.collect.extend(number.map(|number| (gem, number)));
        }
    }

    pub(super) fn read_meta(&mut self) {
        for entry in self.entry("meta").map(|meta| meta.node.entries()).unwrap_or_default() {
            let note = match &entry.node.value {
                Value::Text(note) => note.clone(),
                Value::Integer(number) => number.to_string(),
                _ => inline(&entry.node, self.text).replace("\r\n", "\n").replace('\r', "\n"),
            };
            self.setup.meta.push((keys::note(&entry.name).to_owned(), note));
        }
    }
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
    // The one colour's name that is spelt with gems' letters.
    if field.as_text().is_some_and(|text| matches!(text.trim(), "red" | "Red")) {
        return field.refuse("that may be one colour or three gems; write \"ruby\" or \"R E D\"");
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
