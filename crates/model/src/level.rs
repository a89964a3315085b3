//! Section 1: a level file, in its clean form only.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::Value;

use crate::board::{Board, Cell, Colour, colour_of};

/// A level, as the model sees it.
#[derive(Clone, Debug)]
pub struct Level {
    pub(crate) tap_mode: bool,
    pub(crate) board: Board,
    pub(crate) ice: Vec<u8>,
    pub(crate) palette: Vec<Colour>,
    pub(crate) specials: Vec<String>,
    pub(crate) refill: Refill,
    pub(crate) shuffle_when_stuck: bool,
    pub(crate) moves: Option<u64>,
    pub(crate) mistakes: Option<u64>,
    pub(crate) slide: bool,
    pub(crate) swap_empty: bool,
    pub(crate) collapse: bool,
    pub(crate) min_group: usize,
    pub(crate) goal: Goal,
    pub(crate) score: Score,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Refill {
    Random,
    None,
    Queue { gems: Vec<Colour>, repeat: u64 },
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Goal {
    pub(crate) clear: Option<u64>,
    pub(crate) collect: BTreeMap<char, u64>,
    pub(crate) score: Option<u64>,
    pub(crate) remove: Vec<String>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(default)]
pub(crate) struct Score {
    pub(crate) gem: u64,
    pub(crate) cascade: bool,
    pub(crate) curve: String,
    pub(crate) win: u64,
    pub(crate) move_left: u64,
}

impl Default for Score {
    fn default() -> Score {
        Score { gem: 10, cascade: false, curve: "linear".into(), win: 0, move_left: 0 }
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct File {
    mode: Option<String>,
    board: Option<String>,
    size: Option<String>,
    ice: Option<String>,
    colors: Option<Value>,
    specials: Option<Value>,
    refill: Option<Value>,
    stuck: Option<String>,
    moves: Option<u64>,
    mistakes: Option<u64>,
    slide: Option<bool>,
    swap_empty: bool,
    collapse: bool,
    min_group: Option<usize>,
    goal: Goal,
    score: Score,
}

impl Level {
    /// Reads a clean, valid level file whose cells are separated by spaces.
    pub fn read(text: &str) -> Level {
        let file: File = toml::from_str(text).expect("the model reads only clean levels");
        let board = read_board(&file);
        let refill = read_refill(file.refill);
        Level {
            tap_mode: file.mode.as_deref() == Some("tap"),
            ice: match file.ice {
                Some(grid) => grid.split_whitespace().map(|layers| layers.parse().unwrap_or(0)).collect(),
                None => vec![0; board.cells.len()],
            },
            board,
            palette: read_palette(file.colors),
            specials: match file.specials {
                Some(Value::Boolean(true)) => vec!["rocket".into(), "bomb".into(), "prism".into()],
                Some(list @ Value::Array(_)) => list.try_into().expect("a list of names"),
                _ => vec![],
            },
            shuffle_when_stuck: file.stuck.map_or(refill == Refill::Random, |stuck| stuck == "shuffle"),
            refill,
            moves: file.moves,
            mistakes: file.mistakes,
            slide: file.slide.unwrap_or(true),
            swap_empty: file.swap_empty,
            collapse: file.collapse,
            min_group: file.min_group.unwrap_or(2),
            goal: file.goal,
            score: file.score,
        }
    }

    pub(crate) fn makes(&self, special: &str) -> bool {
        self.specials.iter().any(|allowed| allowed == special)
    }
}

fn read_board(file: &File) -> Board {
    if let Some(size) = &file.size {
        let (width, height) = size.split_once('x').expect("a size is WxH");
        let (width, height) = (width.parse().expect("a width"), height.parse().expect("a height"));
        return Board { width, height, cells: vec![Cell::ToDeal { chained: false }; width * height] };
    }
    let grid = file.board.as_ref().expect("a level has a board or a size");
    let cells: Vec<Cell> = grid.split_whitespace().map(Cell::read).collect();
    let height = grid.trim().lines().count();
    Board { width: cells.len() / height, height, cells }
}

fn read_palette(colors: Option<Value>) -> Vec<Colour> {
    let mut palette: Vec<Colour> = match colors {
        Some(Value::String(letters)) => letters.chars().map(colour_of).collect(),
        Some(Value::Integer(count)) => (0..count as Colour).collect(),
        _ => (0..5).collect(),
    };
    palette.sort();
    palette
}

fn read_refill(refill: Option<Value>) -> Refill {
    match refill {
        Some(Value::Table(table)) => {
            let letters = table["queue"].as_str().expect("a queue is text");
            Refill::Queue {
                gems: letters.chars().filter(|letter| !letter.is_whitespace()).map(colour_of).collect(),
                repeat: table.get("repeat").and_then(Value::as_integer).unwrap_or(1) as u64,
            }
        }
        Some(Value::String(word)) if word == "none" => Refill::None,
        _ => Refill::Random,
    }
}
