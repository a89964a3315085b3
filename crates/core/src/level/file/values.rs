//! Single values: numbers, flags, words and gems.

use super::grid::GridText;
use super::legend::{Legend, is_separator};
use super::report::{Report, either, nearest};
use super::slips::{DIGITS_HELP, is_numeric};
use super::syntax::{Node, Value};
use crate::level::problem::{printable, quoted};
use crate::level::{check, keys};
use crate::{Curve, Gem, Mode, Problem, Refill, Removal, Specials, Stuck};

pub(super) const MODES: [(&str, Mode); 2] = [("swap", Mode::Swap), ("tap", Mode::Tap)];
pub(super) const STUCK: [(&str, Stuck); 2] = [("shuffle", Stuck::Shuffle), ("end", Stuck::End)];
pub(super) const CURVES: [(&str, Curve); 2] = [("linear", Curve::Linear), ("square", Curve::Square)];
pub(super) const REFILLS: [(&str, Refill); 2] = [("random", Refill::Random), ("none", Refill::None)];
pub(super) const SPECIALS: [&str; 3] = ["rocket", "bomb", "prism"];
pub(super) const GEMS_HELP: &str = "the gems are R S E T A P O D: \
    ruby, sapphire, emerald, topaz, amethyst, pearl, onyx and diamond";

/// Names the gem that someone meant by a colour or a misspelt name.
pub(super) fn gem_help(written: &str) -> Option<String> {
    let written = keys::spelling(written);
    let colors = ["red", "blue", "green", "yellow", "purple", "white", "black", "cyan"];
    let by_color = Gem::ALL.into_iter().find(|gem| colors[gem.index()] == written).map(Gem::name);
    let name = by_color.or_else(|| nearest(&written, Gem::ALL.into_iter().map(Gem::name)))?;
    Some(format!("did you mean `{name}`?"))
}

/// The flags of `specials`, in the order of [`SPECIALS`].
pub(super) fn flags(specials: Specials) -> [bool; 3] {
    [specials.rocket, specials.bomb, specials.prism]
}

pub(super) fn removals() -> Vec<(&'static str, Removal)> {
    Removal::ALL.iter().map(|&removal| (removal.name(), removal)).collect()
}

/// A value being read as the setting `key`. Each method reports why it gives nothing.
pub(super) struct Field<'a, 'r> {
    pub(super) key: &'static str,
    pub(super) node: &'a Node,
    pub(super) text: &'a str,
    pub(super) report: &'r mut Report,
}

impl<'a> Field<'a, '_> {
    /// A part of this value.
    fn part(&mut self, node: &'a Node) -> Field<'a, '_> {
        Field { key: self.key, node, text: self.text, report: self.report }
    }

    fn shown(&self) -> String {
        match self.node.value {
            Value::Table(..) => "a table".to_owned(),
            Value::Tables(_) => "a list of tables".to_owned(),
            Value::List(_) => "this list".to_owned(),
            _ => printable(self.node.raw(self.text), 40),
        }
    }

    pub(super) fn refuse<T>(&mut self, help: &str) -> Option<T> {
        let problem = Problem::about(self.key, format!("`{}` cannot be {}", self.key, self.shown()));
        self.report.at(&self.node.span, problem.help(help));
        None
    }

    pub(super) fn as_text(&self) -> Option<&'a str> {
        if let Value::Text(text) = &self.node.value { Some(text) } else { None }
    }

    /// A whole number, in quotes or not.
    pub(super) fn as_number(&self) -> Option<u64> {
        match &self.node.value {
            Value::Integer(number) => u64::try_from(*number).ok(),
            Value::Text(text) => text.trim().parse().ok(),
            _ => None,
        }
    }

    pub(super) fn as_flag(&self) -> Option<bool> {
        match &self.node.value {
            Value::Flag(flag) => Some(*flag),
            Value::Text(text) => keys::spelling(text).parse().ok(),
            _ => None,
        }
    }

    pub(super) fn large_number(&mut self) -> Option<u64> {
        let number = self.as_number().filter(|number| check::range(self.key).contains(number));
        let written = self.as_text().unwrap_or(self.node.raw(self.text)).trim();
        match number {
            None if is_numeric(written) && written.contains([',', '.', ' ', '\'']) => {
                self.refuse(DIGITS_HELP)?
            }
            None => self.report.at(&self.node.span, check::out_of_range(self.key, &self.shown())),
            Some(_) => {}
        }
        number
    }

    pub(super) fn number(&mut self) -> Option<u32> {
        self.large_number()?.try_into().ok()
    }

    pub(super) fn flag(&mut self) -> Option<bool> {
        self.as_flag().or_else(|| self.refuse("write `true` or `false`"))
    }

    pub(super) fn word<T: Clone>(&mut self, words: &[(&str, T)]) -> Option<T> {
        let names: Vec<&str> = words.iter().map(|(name, _)| *name).collect();
        Some(words[self.word_index(&names)?].1.clone())
    }

    pub(super) fn word_index(&mut self, names: &[&str]) -> Option<usize> {
        let written = keys::spelling(self.as_text().unwrap_or_default());
        names.iter().position(|name| *name == written).or_else(|| {
            let queue = if self.key == "refill" { ", or a queue such as `{ queue = \"SRTE\" }`" } else { "" };
            let near = nearest(&written, names.iter().copied()).filter(|_| !self.report.is_full());
            self.refuse(&match near {
                Some(name) => format!("did you mean `{name}`?"),
                None => format!("write {}{queue}", either(names.iter().copied())),
            })
        })
    }

    /// Reads every item of a list, even past a wrong one.
    pub(super) fn list<T>(&mut self, help: &str, item: &dyn Fn(&mut Field) -> Option<T>) -> Option<Vec<T>> {
        let Value::List(nodes) = &self.node.value else { return self.refuse(help) };
        let items: Vec<Option<T>> = nodes.iter().map(|node| item(&mut self.part(node))).collect();
        items.into_iter().collect()
    }

    pub(super) fn grid_text(&mut self, help: &str) -> Option<GridText<'a>> {
        let text = self.as_text().or_else(|| self.refuse(help))?;
        let whole = self.node.span.clone();
        Some(GridText { key: self.key, text, offsets: self.node.offsets(self.text), whole })
    }

    /// A string of gems' letters or names, with any separators or none.
    pub(super) fn gems(&mut self, legend: &Legend, help: &str) -> Option<Vec<Gem>> {
        let source = self.grid_text(help)?;
        let (mut gems, mut is_whole) = (Vec::new(), true);
        for word in source.text.split(is_separator) {
            if let Some(gem) = legend.gem(word) {
                gems.push(gem);
                continue;
            }
            for letter in word.split_inclusive(|_| true) {
                let Some(gem) = legend.gem(letter) else {
                    let is_a_word = word.len() > 3 && word.contains(char::is_lowercase);
                    let (part, help) = match gem_help(word).filter(|_| is_a_word) {
                        Some(help) => (word, help),
                        None => (letter, format!("{GEMS_HELP}; `legend` can add letters of your own")),
                    };
                    let problem = Problem::about(self.key, format!("{} is no gem", quoted(part)));
                    self.report.at(&source.span(part), problem.help(help));
                    is_whole = false;
                    break;
                };
                gems.push(gem);
            }
        }
        is_whole.then_some(gems)
    }
}
