//! Boards as coloured letters and names.

use anstyle::{Ansi256Color, Style};
use gemfall_core::{Cell, State};

use super::{BOLD, DIM};

/// The terminal's colour for each gem, dark enough for a white background and light enough for a black one.
const GEM_COLORS: [u8; 8] = [196, 33, 34, 172, 135, 175, 244, 37];
const CRATE_COLOR: u8 = 130;
const COIN_COLOR: u8 = 178;
const ICE_COLOR: u8 = 74;

/// The board, with any covers and ice beside it, and any walls below. A cell's number is its row's label plus
/// its column's.
pub(crate) fn draw(state: &State) -> String {
    draw_marked(state, &[])
}

/// Like [`draw`], with brackets round the cells of a move.
pub(crate) fn draw_marked(state: &State, marked: &[usize]) -> String {
    let ice: Vec<String> = state.ice.iter().map(|row| row.replace('0', ".")).collect();
    let mut panels = vec![Panel::new(&state.board, None, cell_style, marked)];
    let layers =
        [("covers", state.covers.as_deref().unwrap_or_default(), BOLD), ("ice", &ice, colored(ICE_COLOR))];
    for (title, rows, style) in layers {
        if rows.iter().flat_map(|row| row.split(' ')).any(|name| name != ".") {
            panels.push(Panel::new(rows, Some(title), |name| if name == "." { DIM } else { style }, &[]));
        }
    }
    let width = state.board.first().map_or(0, |row| row.split(' ').count());
    let headings: Vec<&str> = panels.iter().map(|panel| panel.heading.as_str()).collect();
    let mut lines = vec![format!("{DIM}     {}{DIM:#}", headings.join("  ").trim_end())];
    for row in 0..state.board.len() {
        let cells: Vec<&str> = panels.iter().map(|panel| panel.rows[row].as_str()).collect();
        lines.push(format!("{DIM}{:>4}{DIM:#} {}", row * width, cells.join("  ").trim_end()));
    }
    if let Some(walls) = state.walls.as_ref().filter(|walls| !walls.is_empty()) {
        let walls: Vec<String> = walls.iter().map(ToString::to_string).collect();
        lines.push(format!("{DIM}walls{DIM:#} {}", walls.join(" ")));
    }
    lines.join("\n")
}

/// One grid, with each column as wide as its longest name.
struct Panel {
    heading: String,
    rows: Vec<String>,
}

impl Panel {
    /// Without a title, the columns are numbered.
    fn new(rows: &[String], title: Option<&str>, style: impl Fn(&str) -> Style, marked: &[usize]) -> Panel {
        let grid: Vec<Vec<&str>> = rows.iter().map(|row| row.split(' ').collect()).collect();
        let width = grid.first().map_or(0, Vec::len);
        let text = |row: usize, column: usize| {
            let name = grid[row][column];
            let style = style(name);
            match marked.contains(&(row * width + column)) {
                true => (format!("[{style}{name}{style:#}]"), name.len() + 2),
                false => (format!(" {style}{name}{style:#}"), name.len() + 1),
            }
        };
        let room = |column| (0..grid.len()).map(|row| text(row, column).1).fold(3, usize::max);
        let mut rooms: Vec<usize> = (0..width).map(room).collect();
        let heading = match title {
            Some(title) => format!(" {title}"),
            None => rooms
                .iter()
                .enumerate()
                .map(|(column, &room)| format!("{:room$}", format!(" {column}")))
                .collect(),
        };
        let spare = heading.len().saturating_sub(rooms.iter().sum());
        rooms.iter_mut().rev().take(1).for_each(|last| *last += spare);
        let padded = |row, column: usize| {
            let (text, length) = text(row, column);
            text + &" ".repeat(rooms[column] - length)
        };
        Panel {
            heading: format!("{heading:0$}", rooms.iter().sum()),
            rows: (0..grid.len()).map(|row| (0..width).map(|column| padded(row, column)).collect()).collect(),
        }
    }
}

fn colored(color: u8) -> Style {
    Ansi256Color(color).on_default().bold()
}

fn cell_style(name: &str) -> Style {
    let Some(cell) = Cell::from_text(name) else { return DIM };
    match (cell.gem(), cell) {
        (Some(gem), _) => colored(GEM_COLORS[gem.index()]),
        (_, Cell::Special(_)) => BOLD.invert(),
        (_, Cell::Crate(_)) => colored(CRATE_COLOR),
        (_, Cell::Coin) => colored(COIN_COLOR).invert(),
        (_, Cell::Token(_)) => BOLD,
        _ => DIM,
    }
}
