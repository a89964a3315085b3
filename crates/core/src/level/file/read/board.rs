//! The legend, the board and its ice.

use super::Reading;
use crate::level::file::grid::CELLS_HELP;
use crate::level::file::legend::{self, gem_by_name};
use crate::level::file::slips::ROWS_HELP;
use crate::level::file::values::{Field, gem_help};
use crate::level::problem::quoted;
use crate::level::{check, keys};
use crate::{Cell, Problem, Setup};

impl Reading<'_> {
    pub(super) fn read_legend(&mut self) {
        let Some(entries) = self.table("legend", "write it as in `legend = { G = \"E\" }`") else { return };
        for entry in entries {
            let Some(sign) = legend::sign(&entry.name) else {
                let message = format!("{} cannot name a cell", quoted(&entry.name));
                let wrong = Problem::about("legend", message)
                    .help("put your own character, which is no space, `,` or `;`, on the left: `G = \"E\"`");
                let problem = self.misplaced("legend", &entry.name).unwrap_or(wrong);
                self.report.at(&entry.key, problem);
                continue;
            };
            let mut field = self.field("legend", &entry.node);
            let name = field.as_text().unwrap_or_default().trim();
            let cell = Cell::from_name(name).or(gem_by_name(name).map(Cell::Gem));
            let cell = cell.or_else(|| field.refuse(&gem_help(name).unwrap_or(CELLS_HELP.to_owned())));
            self.legend.insert(sign, cell.unwrap_or(Cell::Empty));
        }
    }

    pub(super) fn read_board(&mut self) {
        let size = self.get("size", size);
        let source = self.get("board", |field| field.grid_text(ROWS_HELP));
        let legend = &self.legend;
        let grid = source.and_then(|source| source.split(&|row| legend.first_name(row), &mut self.report));
        match (self.entry("board"), self.entry("size")) {
            (Some(_), Some(size)) => {
                let problem = Problem::about("size", "a level has `board` or `size`, not both".to_owned());
                self.report.at(&size.key, problem.help("remove `size`: the rows of `board` give it"));
            }
            (None, None) if !self.is_doubtful("board") && !self.is_doubtful("size") => self.report_no_board(),
            _ => {}
        }
        // With a line of the legend unread, its signs would all be reported as unknown.
        let grid = grid.filter(|_| !self.is_doubtful("legend"));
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

    /// Says that there is no board, or that it was written below `[meta]`, which takes any key.
    fn report_no_board(&mut self) {
        let notes = self.entry("meta").map(|meta| meta.node.entries()).unwrap_or_default();
        let stray = notes.iter().find(|note| matches!(keys::find("", &note.name), Some("board" | "size")));
        match stray.and_then(|note| Some((&note.key, self.misplaced("meta", &note.name)?))) {
            Some((span, problem)) => self.report.at(span, problem),
            None => {
                let problem = Problem::about("board", "a level needs `board` or `size`".to_owned());
                self.report.at(&(0..0), problem.help("start with `size = \"8x8\"`"));
            }
        }
    }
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
