//! A level file, in its clean form only.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::Value;

use crate::board::{Board, Grid};
use crate::cell::{Cell, Colour, Thing, colour_of, letter};
use crate::flow::{Flow, FlowKeys};
use crate::kind::{Kind, Role};
use crate::values::{number, read_size, texts, words};

/// A level, as the model sees it.
#[derive(Clone, Debug)]
pub struct Level {
    pub(crate) tap_mode: bool,
    grid: Grid,
    board: Vec<String>,
    covers: Vec<String>,
    ice: Vec<u8>,
    pub(crate) walls: Vec<String>,
    /// In the order of their names.
    pub(crate) kinds: Vec<Kind>,
    pub(crate) flow: Flow,
    pub(crate) spawn: Vec<Spawn>,
    pub(crate) palette: Vec<Colour>,
    pub(crate) weighted_palette: Vec<Colour>,
    /// A special's name, by a shape or a size of group.
    pub(crate) makes: BTreeMap<String, String>,
    pub(crate) refill: Option<Refill>,
    pub(crate) shuffle_when_stuck: bool,
    pub(crate) moves: Option<u64>,
    pub(crate) mistakes: Option<u64>,
    pub(crate) settle: bool,
    pub(crate) slide: bool,
    pub(crate) swap_empty: bool,
    pub(crate) swap_any: bool,
    pub(crate) swap_upright: bool,
    pub(crate) collapse: bool,
    pub(crate) min_group: usize,
    pub(crate) goal: Goal,
    pub(crate) score: Score,
}

/// A random refill is an empty queue, then random.
#[derive(Clone, Debug)]
pub(crate) struct Refill {
    pub(crate) queue: Vec<Colour>,
    pub(crate) repeat: u64,
    pub(crate) then_random: bool,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Spawn {
    pub(crate) piece: String,
    pub(crate) at: Option<Vec<usize>>,
    pub(crate) total: Option<u64>,
    pub(crate) max: Option<usize>,
    pub(crate) every: Option<u64>,
    pub(crate) chance: Option<u64>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Goal {
    pub(crate) clear: Option<u64>,
    pub(crate) collect: BTreeMap<String, u64>,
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
    covers: String,
    ice: String,
    piece: BTreeMap<String, Value>,
    special: BTreeMap<String, Value>,
    cover: BTreeMap<String, Value>,
    flow: FlowKeys,
    spawn: Vec<Spawn>,
    colors: Option<Value>,
    weights: BTreeMap<String, usize>,
    specials: Option<Value>,
    makes: Option<BTreeMap<String, String>>,
    refill: Option<Value>,
    stuck: Option<String>,
    moves: Option<u64>,
    mistakes: Option<u64>,
    settle: bool,
    slide: Option<bool>,
    swap_empty: bool,
    swap_any: bool,
    swap_upright: Option<bool>,
    collapse: bool,
    min_group: Option<usize>,
    goal: Goal,
    score: Score,
}

impl Level {
    /// Reads a clean level file that has no legend, includes nothing, and separates its cells by spaces.
    pub fn read(text: &str) -> Level {
        let file: File = toml::from_str(text).expect("the model reads only clean levels");
        let tap_mode = file.mode.as_deref() == Some("tap");
        let (grid, board) = read_board(&file);
        let kinds = read_kinds(&file);
        let refill = read_refill(file.refill);
        let random = refill.as_ref().is_some_and(|refill| refill.then_random);
        let palette = read_palette(file.colors);
        let repeated = |&colour: &Colour| vec![colour; *file.weights.get(letter(colour)).unwrap_or(&1)];
        Level {
            tap_mode,
            grid,
            covers: words(&file.covers),
            ice: words(&file.ice).iter().map(|layers| layers.parse().unwrap_or(0)).collect(),
            walls: file.flow.walls.clone(),
            kinds,
            flow: Flow::link(file.flow, grid, |at| board[at] == "#"),
            board,
            spawn: file.spawn,
            weighted_palette: palette.iter().flat_map(repeated).collect(),
            palette,
            makes: file.makes.unwrap_or_else(|| read_specials(file.specials, tap_mode)),
            shuffle_when_stuck: file.stuck.map_or(random, |stuck| stuck == "shuffle"),
            refill,
            moves: file.moves,
            mistakes: file.mistakes,
            settle: file.settle,
            slide: file.slide.unwrap_or(true),
            swap_empty: file.swap_empty,
            swap_any: file.swap_any,
            swap_upright: file.swap_upright.unwrap_or(true),
            collapse: file.collapse,
            min_group: file.min_group.unwrap_or(2),
            goal: file.goal,
            score: file.score,
        }
    }

    pub(crate) fn cell(&self, token: &str) -> Cell<'_> {
        Cell::read(token, &self.kinds)
    }

    /// The board as written.
    pub(crate) fn board(&self) -> Board<'_> {
        let cells = 0..self.grid.area();
        let cover = |at: usize| self.covers.get(at).and_then(|token| self.cell(token).thing());
        let mut board = Board {
            grid: self.grid,
            cells: self.board.iter().map(|token| self.cell(token)).collect(),
            covers: cells.clone().map(cover).collect(),
            ice: cells.clone().map(|at| *self.ice.get(at).unwrap_or(&0)).collect(),
            walls: self.walls.iter().map(|wall| read_wall(wall)).collect(),
        };
        for corner in cells {
            if let Cell::Of(thing @ Thing { corner: None, .. }) = board.cells[corner]
                && thing.kind.size != (1, 1)
            {
                let (width, height) = thing.kind.size;
                for part in 0..width * height {
                    let at = corner + part / width * self.grid.width + part % width;
                    board.cells[at] = Cell::Of(Thing { corner: Some(corner), ..thing });
                }
            }
        }
        board
    }
}

fn read_board(file: &File) -> (Grid, Vec<String>) {
    if let Some((width, height)) = file.size.as_deref().and_then(read_size) {
        return (Grid { width, height }, vec!["?".into(); width * height]);
    }
    let rows = file.board.as_ref().expect("a level has a board or a size");
    let (tokens, height) = (words(rows), rows.trim().lines().count());
    (Grid { width: tokens.len() / height, height }, tokens)
}

fn read_kinds(file: &File) -> Vec<Kind> {
    let mut kinds = Kind::base_specials();
    for (role, tables) in
        [(Role::Piece, &file.piece), (Role::Special, &file.special), (Role::Cover, &file.cover)]
    {
        kinds.extend(tables.iter().map(|(name, table)| Kind::read(name, role, table)));
    }
    kinds.sort_by_key(|kind| kind.name.clone());
    kinds
}

fn read_wall(text: &str) -> ((usize, usize), Option<u64>) {
    let numbers: Vec<usize> =
        text.split(['-', ':']).map(|digits| digits.parse().expect("a number")).collect();
    let (one, other) = (numbers[0], numbers[1]);
    ((one.min(other), one.max(other)), numbers.get(2).map(|&layers| layers as u64))
}

/// What `specials` says, in the words of `makes`.
fn read_specials(specials: Option<Value>, tap_mode: bool) -> BTreeMap<String, String> {
    let keys = if tap_mode { ["5", "7", "9"] } else { ["four", "cross", "five"] };
    let all = specials == Some(Value::Boolean(true));
    let pairs = keys.map(String::from).into_iter().zip(["rocket", "bomb", "prism"].map(String::from));
    pairs.filter(|(_, name)| all || texts(specials.as_ref()).contains(name)).collect()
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

fn read_refill(refill: Option<Value>) -> Option<Refill> {
    match refill {
        Some(table @ Value::Table(_)) => {
            let letters = table["queue"].as_str().expect("a queue is text");
            Some(Refill {
                queue: letters.chars().filter(|letter| !letter.is_whitespace()).map(colour_of).collect(),
                repeat: number(&table, "repeat").unwrap_or(1),
                then_random: table.get("then").is_some(),
            })
        }
        Some(Value::String(word)) if word == "none" => None,
        _ => Some(Refill { queue: vec![], repeat: 0, then_random: true }),
    }
}
