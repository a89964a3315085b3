//! Boards as coloured letters.

use anstyle::{Ansi256Color, Style};
use gemfall_core::{Cell, State};

use super::{BOLD, DIM};

/// The terminal's colour for each gem, dark enough for a white background and light enough for a black one.
const GEM_COLORS: [u8; 8] = [196, 33, 34, 172, 135, 175, 244, 37];
const CRATE_COLOR: u8 = 130;
const COIN_COLOR: u8 = 178;
const ICE_COLOR: u8 = 74;

/// The board, with any ice beside it. A cell's number is its row's label plus its column's.
pub(crate) fn draw(state: &State) -> String {
    draw_marked(state, &[])
}

/// Like [`draw`], with brackets round the cells of a move.
pub(crate) fn draw_marked(state: &State, marked: &[usize]) -> String {
    let width = state.board.first().map_or(0, |row| row.split(' ').count());
    let has_ice = state.ice.iter().any(|row| row.contains(['1', '2', '3']));
    let columns: String = (0..width).map(|column| format!(" {column:<2}")).collect();
    let heading = if has_ice { format!("{columns}   ice") } else { columns };
    let mut lines = vec![format!("{DIM}     {}{DIM:#}", heading.trim_end())];
    for (row, (cells, ice)) in state.board.iter().zip(&state.ice).enumerate() {
        let mut line = format!("{DIM}{:>4}{DIM:#} ", row * width);
        line.extend((row * width..).zip(cells.split(' ')).map(|(cell, name)| match cell_style(name) {
            style if marked.contains(&cell) => format!("[{style}{name}{style:#}]"),
            style => paint(name, style),
        }));
        if has_ice {
            line.push_str("  ");
            line.extend(ice.split(' ').map(|layers| match layers {
                "0" => paint(".", DIM),
                _ => paint(layers, colored(ICE_COLOR)),
            }));
        }
        lines.push(line.trim_end().to_owned());
    }
    lines.join("\n")
}

fn paint(name: &str, style: Style) -> String {
    format!(" {style}{name}{style:#}{}", if name.len() < 2 { " " } else { "" })
}

fn colored(color: u8) -> Style {
    Ansi256Color(color).on_default().bold()
}

fn cell_style(name: &str) -> Style {
    match Cell::from_name(name) {
        Some(Cell::Gem(gem) | Cell::Chained(gem)) => colored(GEM_COLORS[gem.index()]),
        Some(Cell::Special(_)) => BOLD.invert(),
        Some(Cell::Crate(_)) => colored(CRATE_COLOR),
        Some(Cell::Coin) => colored(COIN_COLOR).invert(),
        _ => DIM,
    }
}
