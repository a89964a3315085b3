//! A level's settings as flat data, which a form can change one field at a time.

use gemfall_core::{Cell, Curve, Flow, Gem, Kind, Match, Mode, Name, Refill, Removal, Spawn, Stuck, Token};
use serde::{Deserialize, Serialize};

use crate::info::RefillKind;

/// Everything that a level says, unchecked. `goal_clear` is a file's `goal.clear`, and so on.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Setup {
    name: String,
    mode: Mode,
    width: usize,
    height: usize,
    board: Vec<Cell>,
    ice: Vec<u8>,
    colors: Vec<Gem>,
    rocket: bool,
    bomb: bool,
    prism: bool,
    refill: RefillKind,
    queue: Vec<Gem>,
    repeat: u32,
    stuck: Option<Stuck>,
    moves: Option<u32>,
    mistakes: Option<u32>,
    seed: u64,
    slide: bool,
    swap_empty: bool,
    collapse: bool,
    min_group: u32,
    goal_clear: Option<u32>,
    goal_collect: Vec<(Gem, u32)>,
    goal_score: Option<u64>,
    goal_remove: Vec<Removal>,
    score_gem: u32,
    score_cascade: bool,
    score_curve: Curve,
    score_win: u32,
    score_move_left: u32,
    score_stars: Option<[u64; 3]>,
    meta: Vec<(String, String)>,
    kinds: Vec<Kind>,
    /// One for each cell.
    covers: Vec<Option<Token>>,
    makes: Vec<(Match, Name)>,
    weights: Vec<u8>,
    then_random: bool,
    settle: bool,
    swap_any: bool,
    swap_upright: bool,
    flow: Flow,
    spawn: Vec<Spawn>,
    goal_collect_kinds: Vec<(Name, u32)>,
    goal_remove_kinds: Vec<Name>,
}

impl From<gemfall_core::Setup> for Setup {
    fn from(setup: gemfall_core::Setup) -> Setup {
        let covers = (0..setup.board.len()).map(|cell| setup.cover(cell)).collect();
        let (refill, queue, repeat) = match setup.refill {
            Refill::Queue { gems, repeat } => (RefillKind::Queue, gems, repeat),
            Refill::None => (RefillKind::None, Vec::new(), 1),
            _ => (RefillKind::Random, Vec::new(), 1),
        };
        Setup {
            name: setup.name,
            mode: setup.mode,
            width: setup.width,
            height: setup.height,
            board: setup.board,
            ice: setup.ice,
            colors: setup.colors.iter().collect(),
            rocket: setup.specials.rocket,
            bomb: setup.specials.bomb,
            prism: setup.specials.prism,
            refill,
            queue,
            repeat,
            stuck: setup.stuck,
            moves: setup.moves,
            mistakes: setup.mistakes,
            seed: setup.seed,
            slide: setup.slide,
            swap_empty: setup.swap_empty,
            collapse: setup.collapse,
            min_group: setup.min_group,
            goal_clear: setup.goal.clear,
            goal_collect: setup.goal.collect,
            goal_score: setup.goal.score,
            goal_remove: setup.goal.remove,
            score_gem: setup.score.gem,
            score_cascade: setup.score.cascade,
            score_curve: setup.score.curve,
            score_win: setup.score.win,
            score_move_left: setup.score.move_left,
            score_stars: setup.score.stars,
            meta: setup.meta,
            kinds: setup.kinds,
            covers,
            makes: setup.makes,
            weights: setup.weights.to_vec(),
            then_random: setup.then_random,
            settle: setup.settle,
            swap_any: setup.swap_any,
            swap_upright: setup.swap_upright,
            flow: setup.flow,
            spawn: setup.spawn,
            goal_collect_kinds: setup.goal.collect_kinds,
            goal_remove_kinds: setup.goal.remove_kinds,
        }
    }
}

impl From<Setup> for gemfall_core::Setup {
    fn from(flat: Setup) -> gemfall_core::Setup {
        let mut setup = gemfall_core::Setup::new(flat.width, flat.height);
        setup.name = flat.name;
        setup.mode = flat.mode;
        setup.board = flat.board;
        setup.ice = flat.ice;
        setup.colors = flat.colors.into_iter().collect();
        setup.specials.rocket = flat.rocket;
        setup.specials.bomb = flat.bomb;
        setup.specials.prism = flat.prism;
        setup.refill = match flat.refill {
            RefillKind::Random => Refill::Random,
            RefillKind::None => Refill::None,
            RefillKind::Queue => Refill::Queue { gems: flat.queue, repeat: flat.repeat },
        };
        setup.stuck = flat.stuck;
        setup.moves = flat.moves;
        setup.mistakes = flat.mistakes;
        setup.seed = flat.seed;
        setup.slide = flat.slide;
        setup.swap_empty = flat.swap_empty;
        setup.collapse = flat.collapse;
        setup.min_group = flat.min_group;
        setup.goal.clear = flat.goal_clear;
        setup.goal.collect = flat.goal_collect;
        setup.goal.score = flat.goal_score;
        setup.goal.remove = flat.goal_remove;
        setup.score.gem = flat.score_gem;
        setup.score.cascade = flat.score_cascade;
        setup.score.curve = flat.score_curve;
        setup.score.win = flat.score_win;
        setup.score.move_left = flat.score_move_left;
        setup.score.stars = flat.score_stars;
        setup.meta = flat.meta;
        setup.kinds = flat.kinds;
        setup.covers = if flat.covers.iter().any(Option::is_some) { flat.covers } else { Vec::new() };
        setup.makes = flat.makes;
        setup.weights = flat.weights.try_into().unwrap_or(setup.weights);
        setup.then_random = flat.then_random && matches!(setup.refill, Refill::Queue { .. });
        setup.settle = flat.settle;
        setup.swap_any = flat.swap_any;
        setup.swap_upright = flat.swap_upright;
        setup.flow = flat.flow;
        setup.spawn = flat.spawn;
        setup.goal.collect_kinds = flat.goal_collect_kinds;
        setup.goal.remove_kinds = flat.goal_remove_kinds;
        setup
    }
}
