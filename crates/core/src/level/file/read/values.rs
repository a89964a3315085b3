//! The values that need nothing but their own text and its file's legend.

use super::field::Field;
use super::help::{CELLS_HELP, GEMS_HELP, base_names, cell_help, gem_help, goal_help, kind_help};
use crate::level::check::kinds::gem_by_name;
use crate::level::file::text::report::either;
use crate::level::file::text::tree::Value;
use crate::level::keys::{self, MAX_EXTENT, SPECIALS};
use crate::{
    Blast, Catalogue, Cell, Countable, Gem, HitBy, Name, Palette, Removal, Role, Special, Specials, Token,
    Wall,
};

impl Field<'_, '_> {
    pub(super) fn name(&mut self) -> Option<String> {
        match &self.node.value {
            Value::Text(name) => Some(name.clone()),
            Value::Integer(_) => Some(self.node.raw(self.text).to_owned()),
            _ => self.refuse("write it in quotes"),
        }
    }

    pub(super) fn palette(&mut self) -> Option<Palette> {
        let help = "write a number from 2 to 8, or letters such as \"RTA\"";
        // With digits in the legend, "123" is three gems; one digit alone is always a count.
        let is_letters = self.as_text().map(str::trim).is_some_and(|text| {
            self.as_number().is_none()
                || text.len() > 1 && text.chars().all(|sign| self.legend.get(sign).is_some())
        });
        if !is_letters && !self.node.is_list() {
            return match self.as_number() {
                Some(count @ 2..=8) => Some(Palette::first(count as usize)),
                _ => self.refuse(help),
            };
        }
        // The one colour's name that is spelt with gems' letters.
        if self.as_text().is_some_and(|text| matches!(text.trim(), "red" | "Red")) {
            return self.refuse("that may be one colour or three gems; write \"ruby\" or \"R E D\"");
        }
        let gems = self.gems(help)?;
        let repeated = Gem::ALL.into_iter().find(|gem| gems.iter().filter(|other| *other == gem).count() > 1);
        match repeated {
            Some(gem) => self.refuse(&format!("it has {} twice; name each colour once", gem.name())),
            None => Some(gems.into_iter().collect()),
        }
    }

    pub(super) fn specials(&mut self) -> Option<Specials> {
        let mut flags = [self.as_flag().unwrap_or(false); 3];
        if self.as_flag().is_none() {
            let help = "write `true`, `false` or a list such as [\"rocket\", \"bomb\"]";
            let more = "; for specials of your own, use `makes`";
            self.list(help, &mut |item| item.word(&SPECIALS, more).map(|index| flags[index] = true))?;
        }
        let [rocket, bomb, prism] = flags;
        Some(Specials { rocket, bomb, prism })
    }

    pub(super) fn stars(&mut self) -> Option<[u64; 3]> {
        let (help, mut scores) = ("write three rising scores, such as [1000, 2000, 3000]", Vec::new());
        self.list(help, &mut |item| item.number(&keys::LARGE).map(|score| scores.push(score)))?;
        scores.try_into().ok().or_else(|| self.refuse(help))
    }

    /// A gem, a base kind or one of the level's, by its name or by its sign in the legend.
    pub(super) fn as_countable(&self, written: &str) -> Option<Countable> {
        let written = written.trim();
        let name = match (self.legend.gem(written), self.legend.cell(written)) {
            (Some(gem), _) => return Some(Countable::Gem(gem)),
            (_, Some(Cell::Token(token)))
                if written.chars().count() == 1 || token == Token::new(token.name) =>
            {
                token.name
            }
            _ => Name::new(&written.to_ascii_lowercase())
                .filter(|name| base_names().contains(&name.as_str()))?,
        };
        Some(Countable::Kind(name))
    }

    pub(super) fn countable_help(&self, written: &str) -> String {
        let near = || gem_help(written).or_else(|| kind_help(written, self.legend, &base_names()));
        if let Some(kind) = self.legend.cell(written).and_then(|cell| Catalogue::new(&[]).kind_of(cell)) {
            return format!("did you mean `{}`?", kind.name);
        }
        match Name::new(written) {
            _ if self.report.is_full() => String::new(),
            Some(_) => near().unwrap_or(
                "name a gem, such as `R`, or define it under `piece`, `special` or `cover`".to_owned(),
            ),
            None => near().unwrap_or(GEMS_HELP.to_owned()),
        }
    }

    pub(super) fn countable(&mut self) -> Option<Countable> {
        let written = self.as_text().unwrap_or_default();
        self.as_countable(written).or_else(|| self.refuse(&self.countable_help(written)))
    }

    /// The name of a kind. `base` are those of the base kinds to offer.
    pub(super) fn kind_name(&mut self, base: &[&str], role: Role) -> Option<Name> {
        let written = self.as_text().unwrap_or_default();
        if let Some(Countable::Kind(name)) = self.as_countable(written) {
            return Some(name);
        }
        let table = keys::table_of(role);
        let help =
            goal_help(written).filter(|_| self.key == "goal.remove" && self.legend.gem(written).is_some());
        let help = help.or_else(|| kind_help(written, self.legend, base).filter(|_| !self.report.is_full()));
        self.refuse(
            &help.unwrap_or(format!("write {}, or a name that is defined under `{table}`", either(base))),
        )
    }

    pub(super) fn removals(&mut self, base: &mut Vec<Removal>, kinds: &mut Vec<Name>) -> Option<()> {
        let names = keys::removable();
        self.list("write a list, such as [\"ice\"]", &mut |item| {
            let name = item.kind_name(&names, Role::Piece)?;
            match Removal::ALL.iter().find(|removal| removal.name() == name.as_str()) {
                Some(&removal) => base.push(removal),
                None => kinds.push(name),
            }
            Some(())
        })
    }

    /// A cell outside a grid, where gems and the base specials may go by their names.
    pub(super) fn cell(&mut self) -> Option<Cell> {
        let name = self.as_text().unwrap_or_default().trim();
        let by_name = match SPECIALS
            .iter()
            .position(|special| special.eq_ignore_ascii_case(name.trim_end_matches(['-', '|'])))
        {
            Some(0) if self.key != "legend" => Token::from_text(name).map(Cell::Token),
            Some(1) => Some(Cell::Special(Special::Bomb)),
            Some(2) => Some(Cell::Special(Special::Prism)),
            _ => gem_by_name(name).map(Cell::Gem),
        };
        by_name.or(self.legend.cell(name)).or_else(|| {
            self.refuse(&match name {
                _ if self.report.is_full() => String::new(),
                _ if name.len() < 2 => CELLS_HELP.to_owned(),
                _ => gem_help(name).unwrap_or_else(|| cell_help(name, self.legend)),
            })
        })
    }

    /// Tokens to choose from. `true` stands for the kind `itself`.
    pub(super) fn cells(&mut self, cells: &mut Vec<Cell>, itself: Option<Name>) -> Option<()> {
        let is_a_kind = self.as_text().is_some_and(|name| self.legend.is_token(name));
        if let Some((flag, name)) = self.as_flag().zip(itself).filter(|_| !is_a_kind) {
            cells.extend(flag.then_some(Cell::Token(Token::new(name))));
            return Some(());
        }
        self.one_or_list(&mut |item| item.cell().map(|cell| cells.push(cell)))
    }

    pub(super) fn cell_numbers(&mut self) -> Option<Vec<usize>> {
        let mut cells = Vec::new();
        self.one_or_list(&mut |item| match item.as_number().filter(|number| keys::ANY.contains(number)) {
            Some(number) => {
                cells.push(number as usize);
                Some(())
            }
            None => item
                .refuse("a cell is one number: its row × the board's width + its column, all counted from 0"),
        })?;
        Some(cells)
    }

    /// Lists of cells, each of which has the `length`, if one is given.
    pub(super) fn cell_lists(&mut self, length: Option<usize>, help: &str) -> Option<Vec<Vec<usize>>> {
        if self.node.items().iter().any(|item| !item.is_list()) {
            return self.refuse(help);
        }
        let mut lists = Vec::new();
        self.list(help, &mut |item| {
            lists.push(item.cell_numbers()?);
            if length.is_some_and(|length| item.node.items().len() != length) {
                item.refuse(help)
            } else {
                Some(())
            }
        })?;
        Some(lists)
    }

    pub(super) fn wall(&mut self) -> Option<Wall> {
        let wall = self.as_text().and_then(Wall::from_text);
        wall.or_else(|| {
            self.refuse("write two cells in quotes, \"10-11\", or with 1 to 9 layers, \"10-11:2\"")
        })
    }

    /// A piece's layers, and whether they are endless.
    pub(super) fn layers(&mut self) -> Option<(u8, bool)> {
        if self.as_text().is_some_and(|text| text.contains(char::is_alphabetic)) {
            return self.word(&["endless"], ", or a number from 1 to 99").map(|_| (1, true));
        }
        Some((self.number(&keys::COUNT)? as u8, false))
    }

    pub(super) fn extent(&mut self) -> Option<(u8, u8)> {
        let side = |side: usize| u8::try_from(side).ok().filter(|side| (1..=MAX_EXTENT).contains(side));
        let sides = self.as_sides().and_then(|(width, height)| side(width).zip(side(height)));
        sides.or_else(|| self.refuse("write columns and rows, from \"1x1\" to \"4x4\""))
    }

    pub(super) fn blast(&mut self) -> Option<Blast> {
        let help = "write \"line\", \"cross\", \"all\", a size such as \"3x3\", or rows such as \". x . / x x x / . x .\"";
        let text = self.grid_text(help)?.text.to_ascii_lowercase().replace('×', "x");
        let signs = |row: &str| row.replace(|sign: char| sign.is_whitespace() || sign == ',', "");
        let rows = Vec::from_iter(text.split(['/', '\n', '\r']).map(signs).filter(|row| !row.is_empty()));
        let is_drawn = !rows.is_empty() && rows.concat().chars().all(|sign| "x.".contains(sign));
        Blast::from_text(&rows.join("/")).filter(|blast| *blast != Blast::Color).or_else(|| {
            self.refuse(match rows.iter().any(|row| row.len() != rows[0].len()) {
                true if is_drawn => "make all its rows as long",
                false if is_drawn || self.as_sides().is_some() => {
                    "it has a centre, so its sides are odd, from 1 to 15"
                }
                _ => help,
            })
        })
    }

    pub(super) fn hit_by(&mut self) -> Option<HitBy> {
        let (mut beside, mut blast) = (Vec::new(), false);
        self.one_or_list(&mut |item| {
            match item.legend.gem(item.as_text().unwrap_or_default().trim()) {
                Some(gem) => beside.push(gem),
                None if item.word(&["match", "blast"], ", or a gem's letter")? == 0 => {
                    beside.extend(Gem::ALL)
                }
                None => blast = true,
            }
            Some(())
        })?;
        Some(HitBy { beside: beside.into_iter().collect(), blast })
    }
}
