//! The legend, the board, and the grids that lie over it.

use super::field::Field;
use super::help::{cell_help, kind_help};
use super::reading::Reading;
use super::rows::{Grid, GridText};
use crate::level::check::{self, tokens::MAX_LAYERS};
use crate::level::file::legend::{self, Legend};
use crate::level::file::text::report::Report;
use crate::level::file::text::slips::ROWS_HELP;
use crate::level::file::text::tree::{Form, Node, Value};
use crate::level::keys::{self, HEADINGS};
use crate::level::problem::{Problem, quoted};
use crate::{Cell, Heading, Setup, Token};

/// Reads the names of a grid that has the board's shape.
type Overlay<'o> = &'o mut dyn FnMut(&Grid, &[Cell], &Legend, &mut Report);

impl<'a> Reading<'a> {
    pub(super) fn read_legends(&mut self) {
        for given in self.tables("legend") {
            let node = &given.entry.node;
            if self.field("legend", "legend", node).table("write it as in `legend = { G = \"E\" }`").is_none()
            {
                self.doubt("legend");
            }
            // The signs hold only once all are read: what they stand for is written in our names.
            let mut signs = self.legends[given.file].signs.clone();
            for entry in node.given() {
                let Some(sign) = legend::sign(&entry.name) else {
                    let message = format!("{} cannot name a cell", quoted(&entry.name));
                    let wrong = Problem::about("legend", message).help(
                        "put your own character, which is no space, `,` or `;`, on the left: `G = \"E\"`",
                    );
                    let problem = self.misplaced("legend", &entry.name).unwrap_or(wrong);
                    self.report.at(&entry.key, problem);
                    continue;
                };
                signs.insert(sign, self.field("legend", "legend", &entry.node).cell().unwrap_or(Cell::Empty));
            }
            self.legends[given.file].signs = signs;
        }
    }

    pub(super) fn read_board(&mut self, is_kit: bool) {
        let (rows, size) = (self.entry("board"), self.entry("size"));
        match (rows, size) {
            (Some(_), Some(size)) => {
                let problem = Problem::about("size", "a level has `board` or `size`, not both".to_owned());
                self.report.at(&size.key, problem.help("remove `size`: the rows of `board` give it"));
            }
            (None, None) if !self.is_doubtful("board") && !self.is_doubtful("size") => {
                self.has_no_board = true;
                if !is_kit {
                    self.report_no_board();
                }
            }
            _ => {}
        }
        let size = size.and_then(|size| sides(&mut self.field("size", "size", &size.node)));
        let board = rows.and_then(|rows| self.read_rows(&rows.node));
        match board.or(size.map(|(width, height)| Setup::new(width, height))) {
            Some(setup) => self.setup = setup,
            None => self.doubt("board"),
        }
    }

    fn read_rows(&mut self, node: &'a Node) -> Option<Setup> {
        // With a line of the legend unread, its signs would all be reported as unknown.
        let has_names = !self.is_doubtful("legend");
        let mut field = self.field("board", "board", node);
        let source = field.grid_text(ROWS_HELP)?;
        let grid = source.split(Some(field.legend), field.report).filter(|_| has_names)?;
        let setup = grid.board(field.legend, field.report);
        self.grids.push(("board", grid.spans));
        Some(setup)
    }

    /// Says that there is no board, or that it was written below `[meta]`, which takes any key.
    fn report_no_board(&mut self) {
        let notes = self.entry("meta").map(|meta| meta.node.entries()).unwrap_or_default();
        let stray = notes.iter().find(|note| matches!(keys::find("", &note.name), Some("board" | "size")));
        if let Some((span, problem)) =
            stray.and_then(|note| Some((&note.key, self.misplaced("meta", &note.name)?)))
        {
            self.doubt("size");
            return self.report.at(span, problem);
        }
        let help = match self.sources.files[0].top.as_ref().and_then(Node::form) {
            _ if !self.kinds.is_empty() && self.entry("goal").is_none() => {
                "add `size = \"8x8\"`; as it is, it is a kit for levels to `include`"
            }
            Some(Form::Json) => "start with { \"size\": \"8x8\" }",
            _ => "start with `size = \"8x8\"`",
        };
        self.report
            .at(&(0..0), Problem::about("board", "a level needs `board` or `size`".to_owned()).help(help));
    }

    /// Reads the grid `key`, in which `each` cell of the board has a name.
    fn overlay(&mut self, key: &'static str, node: &'a Node, each: &str, read: Overlay) -> Option<()> {
        let Setup { width, height, .. } = self.setup;
        let (board, has_board) = (self.setup.board.clone(), !self.is_doubtful("board"));
        let mut field = self.field(key, key, node);
        let source = field.grid_text(ROWS_HELP)?;
        let grid = source
            .split(Some(field.legend).filter(|_| key == "covers"), field.report)
            .filter(|_| has_board)?;
        if (grid.width, grid.height) != (width, height) {
            let message =
                format!("`{key}` is {} × {}, the board {width} × {height}", grid.width, grid.height);
            field.report.at(&source.whole, Problem::about(key, message).help(format!("give it {each}")));
            return None;
        }
        let before = field.report.len();
        read(&grid, &board, field.legend, field.report);
        let is_read = field.report.len() == before;
        self.grids.push((key, grid.spans));
        is_read.then_some(())
    }

    pub(super) fn read_ice(&mut self, node: &'a Node, ice: &mut Vec<u8>) -> Option<()> {
        let each = "a number for every cell, with `0` for no ice";
        self.overlay("ice", node, each, &mut |grid, board, legend, report| {
            *ice = grid.ice(board, legend, report)
        })
    }

    pub(super) fn read_covers(&mut self, node: &'a Node, covers: &mut Vec<Option<Token>>) -> Option<()> {
        if self.is_doubtful("legend") {
            return None;
        }
        let each = "a name for every cell, with `.` for no cover";
        self.overlay("covers", node, each, &mut |grid, board, legend, report| {
            *covers = grid.covers(board, legend, report)
        })
    }

    pub(super) fn read_gravity(&mut self, node: &'a Node, gravity: &mut Vec<Heading>) -> Option<()> {
        let key = "flow.gravity";
        let has_arrows = |text: &str| {
            text.trim().contains(['\n', '\r', '^', '<', '>', '#', '↓', '↑', '←', '→'])
                || text.trim_start().starts_with(['v', 'V'])
        };
        if node.is_list() || matches!(&node.value, Value::Text(text) if has_arrows(text)) {
            let each = "an arrow for every cell: v ^ < >";
            return self.overlay(key, node, each, &mut |grid, board, _, report| {
                *gravity = grid.gravity(board, report)
            });
        }
        let index =
            self.field(key, key, node).word(&HEADINGS.map(|heading| heading.1), ", or a grid of v ^ < >")?;
        *gravity = vec![HEADINGS[index].0];
        Some(())
    }
}

fn sides(field: &mut Field) -> Option<(usize, usize)> {
    let (width, height) =
        field.as_sides().or_else(|| field.refuse("write columns and rows, from \"1x1\" to \"16x16\""))?;
    match check::board::size(width, height) {
        Some(problem) => field.report.at(&field.node.span, Problem { key: Some("size"), ..problem }),
        None => return Some((width, height)),
    }
    None
}

/// A setup with the board that `rows` alone give.
pub(crate) fn pasted(rows: &str, legend: &Legend, report: &mut Report) -> Option<Setup> {
    let source = GridText {
        key: "board",
        text: rows.to_owned(),
        offsets: (0..=rows.len()).collect(),
        whole: 0..rows.len(),
    };
    Some(source.split(Some(legend), report)?.board(legend, report))
}

impl Grid<'_> {
    /// What is no cell is reported, and read as an empty one so that the rest can be checked.
    fn board(&self, legend: &Legend, report: &mut Report) -> Setup {
        let cells: Vec<Option<Cell>> = self.names.iter().map(|name| legend.cell(name)).collect();
        self.report_unknown(&|index| cells[index].is_none(), report, &|name| match name {
            "" => ("is blank", "write `.` for an empty cell or `#` for a hole".to_owned()),
            _ => ("is no cell", cell_help(name, legend)),
        });
        let board = cells.into_iter().map(|cell| cell.unwrap_or(Cell::Empty)).collect();
        Setup { board, ..Setup::new(self.width, self.height) }
    }

    /// Whether the name says that nothing lies on this cell.
    fn is_bare(&self, index: usize, board: &[Cell], legend: &Legend) -> bool {
        match (self.names[index], legend.cell(self.names[index])) {
            (".", _) => true,
            ("#", _) | (_, Some(Cell::Hole)) => board[index] == Cell::Hole,
            (_, cell) => cell == Some(Cell::Empty),
        }
    }

    fn ice(&self, board: &[Cell], legend: &Legend, report: &mut Report) -> Vec<u8> {
        let layers = |index: usize| match (self.names[index], self.names[index].parse::<u8>()) {
            (name, Ok(layers)) if name.len() == 1 => (layers <= MAX_LAYERS).then_some(layers),
            _ => self.is_bare(index, board, legend).then_some(0),
        };
        self.report_unknown(&|index| layers(index).is_none(), report, &|name| match name {
            "" => ("of `ice` is blank", "write `0` for no ice".to_owned()),
            "#" => ("of `ice` is no hole on the board", "write `0` for no ice".to_owned()),
            _ => ("of `ice` is no number of layers", "write 0, 1, 2 or 3".to_owned()),
        });
        (0..self.names.len()).map(|index| layers(index).unwrap_or(0)).collect()
    }

    fn covers(&self, board: &[Cell], legend: &Legend, report: &mut Report) -> Vec<Option<Token>> {
        let cover = |index: usize| match legend.cell(self.names[index]) {
            Some(Cell::Token(token)) if !matches!(self.names[index], "." | "#") => Some(token),
            _ => None,
        };
        let is_unknown =
            |index| cover(index).is_none() && !self.is_bare(index, board, legend) && self.names[index] != "0";
        let none = "write `.` for no cover";
        self.report_unknown(&is_unknown, report, &|name| match name {
            "" => ("of `covers` is blank", none.to_owned()),
            "#" => ("of `covers` is no hole on the board", none.to_owned()),
            _ => (
                "of `covers` is no cover",
                kind_help(name, legend, &[])
                    .unwrap_or(format!("{none}, or a name that is defined under `cover`")),
            ),
        });
        (0..self.names.len()).map(cover).collect()
    }

    fn gravity(&self, board: &[Cell], report: &mut Report) -> Vec<Heading> {
        let heading = |index: usize| {
            let sign: char = self.names[index].parse().ok()?;
            HEADINGS.iter().find(|(_, _, signs)| signs.contains(sign)).map(|&(heading, ..)| heading)
        };
        self.report_unknown(
            &|index| heading(index).is_none() && board[index] != Cell::Hole,
            report,
            &|name| {
                let fault = if name == "#" {
                    "of `gravity` is no hole on the board"
                } else {
                    "of `gravity` is no arrow"
                };
                (fault, "write v ^ < or >".to_owned())
            },
        );
        (0..self.names.len()).map(|index| heading(index).unwrap_or(Heading::Down)).collect()
    }
}
