//! One environment's game, and the series of games that follows from its seed.

use gemfall_core::internal::observation::Mask;
use gemfall_core::{DealError, Game, Status, Stream};
use gemfall_search::playtest::game_seed;

use super::layout::{Layout, Version};
use super::v0::{GOALS, goal_slot};
use crate::game::PyGame;
use crate::history::{History, Step};

/// For each version, the stream of a game's seed that draws its level. No level that it plays uses that one.
const LEVEL_STREAMS: [u64; 2] = [1 << 63, (1 << 63) + 1];
/// How many seeds in a row may fail to deal before that is an error.
const DEAL_ATTEMPTS: u64 = 100;

/// What a step is rewarded for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reward {
    Goal,
    Win,
    Score,
    Cleared,
}

/// What all the games of an environment share.
pub(super) struct Task {
    pub(super) version: Version,
    pub(super) layouts: Vec<Layout>,
    /// The running total of the levels' weights, unless all are drawn alike.
    pub(super) weights: Option<Vec<f64>>,
    pub(super) reward: Reward,
    pub(super) illegal_reward: f64,
    pub(super) max_steps: Option<usize>,
}

impl Task {
    fn draw_level(&self, seed: u64) -> usize {
        let mut stream = Stream::new(seed, LEVEL_STREAMS[self.version as usize]);
        let Some(totals) = &self.weights else { return stream.pick(self.layouts.len()) };
        let share = (stream.draw() >> 11) as f64 / (1u64 << 53) as f64;
        totals.partition_point(|&total| total <= share * totals[totals.len() - 1]).min(totals.len() - 1)
    }
}

/// Which game an episode is: the last seed that the user gave, and how many were derived from it since.
#[derive(Clone, Copy)]
pub(super) struct Origin {
    pub(super) seed: u64,
    pub(super) derived: u64,
}

impl Origin {
    /// The games after the first are those of `gemfall playtest --seed`.
    fn game_seed(self) -> u64 {
        self.derived.checked_sub(1).map_or(self.seed, |number| game_seed(self.seed, number))
    }
}

pub(super) struct Episode {
    pub(super) origin: Origin,
    /// Which of the task's levels is played.
    pub(super) level: usize,
    pub(super) game: Game,
    /// The game from which it started, unless that was dealt.
    pub(super) given: Option<Box<PyGame>>,
    /// Every action taken, illegal ones too.
    pub(super) actions: Vec<u16>,
    /// Whether the last action was not played.
    pub(super) illegal: bool,
    /// For `Level-v0`, the share of each part of the goal that is still to do.
    pub(super) goals: [f32; GOALS.len()],
    /// The mean share of the goal's parts that is done.
    progress: f64,
    /// The actions of the legal moves, less those that were refused in this position.
    pub(super) legal: Mask,
    /// The places in `actions` of those that were not played.
    unplayed: Vec<usize>,
}

impl Episode {
    /// Starts the game of `origin`, on `level` or else on one that its seed draws.
    pub(super) fn start(task: &Task, origin: Origin, level: Option<usize>) -> Result<Episode, DealError> {
        let seed = origin.game_seed();
        let level = level.unwrap_or_else(|| task.draw_level(seed));
        Ok(Episode::at(origin, level, Game::new(&task.layouts[level].level, seed)?))
    }

    /// Goes on from a game of one of the task's levels. `origin` decides only the episodes after it.
    pub(super) fn resume(origin: Origin, level: usize, given: PyGame) -> Episode {
        let episode = Episode::at(origin, level, given.game.clone());
        Episode { given: Some(Box::new(given)), ..episode }
    }

    fn at(origin: Origin, level: usize, game: Game) -> Episode {
        let mut episode = Episode {
            origin,
            level,
            game,
            given: None,
            actions: Vec::with_capacity(32),
            illegal: false,
            goals: [0.0; GOALS.len()],
            progress: 0.0,
            legal: Mask::NONE,
            unplayed: Vec::new(),
        };
        episode.look();
        episode
    }

    /// The episode after this one. A rare seed that cannot be dealt is passed over, so as not to end a training run.
    pub(super) fn next(&self, task: &Task, level: Option<usize>) -> Result<Episode, DealError> {
        let mut origin = self.origin;
        loop {
            origin.derived += 1;
            let episode = Episode::start(task, origin, level);
            if episode.is_ok() || origin.derived - self.origin.derived == DEAL_ATTEMPTS {
                return episode;
            }
        }
    }

    /// Takes an action and returns its reward.
    pub(super) fn step(&mut self, task: &Task, action: u16) -> f64 {
        self.actions.push(action);
        let before = self.earned(task.reward);
        self.illegal = !self.play(&task.layouts[self.level], action);
        if self.illegal {
            self.unplayed.push(self.actions.len() - 1);
            return task.illegal_reward;
        }
        self.earned(task.reward) - before
    }

    fn play(&mut self, layout: &Layout, action: u16) -> bool {
        if !self.legal.allows(&layout.canvas, action) {
            return false;
        }
        if self.game.try_play(layout.actions.listed_move(action)).is_err() {
            self.legal.set(&layout.canvas, action, false);
            return false;
        }
        self.look();
        true
    }

    /// Brings the legal actions and the goals up to date with the game.
    fn look(&mut self) {
        self.legal = Mask::of(&self.game);
        let (mut done, mut parts) = (0.0, 0);
        for part in self.game.goals() {
            let left = part.left() as f64 / part.needs.max(1) as f64;
            if let Some(slot) = goal_slot(part.part) {
                self.goals[slot] = left as f32;
            }
            done += 1.0 - left;
            parts += 1;
        }
        self.progress = done / f64::from(parts.max(1));
    }

    /// The running total whose growth is the reward.
    fn earned(&self, reward: Reward) -> f64 {
        match reward {
            Reward::Goal => self.progress + f64::from(self.is_won()),
            Reward::Win => f64::from(self.is_won()),
            Reward::Score => self.game.score() as f64,
            Reward::Cleared => self.game.cleared() as f64,
        }
    }

    pub(super) fn is_won(&self) -> bool {
        self.game.status() == Status::Won
    }

    /// Whether the game is over, or every legal move has been refused.
    /// A reset cannot report that, so a game that is stuck from the start ends at its first step.
    pub(super) fn is_terminated(&self) -> bool {
        self.legal.is_empty() && !self.actions.is_empty()
    }

    pub(super) fn is_truncated(&self, task: &Task) -> bool {
        task.max_steps.is_some_and(|limit| self.actions.len() >= limit)
    }

    pub(super) fn has_ended(&self, task: &Task) -> bool {
        self.is_terminated() || self.is_truncated(task)
    }

    /// Each move in the mask, in the order of the rules, with its action.
    pub(super) fn legal_actions(&self, task: &Task) -> impl Iterator<Item = (String, u16)> {
        let layout = &task.layouts[self.level];
        let actions = self
            .game
            .legal_moves()
            .into_iter()
            .map(|legal| (legal.to_string(), layout.actions.action(legal)));
        actions.filter(|&(_, action)| self.legal.allows(&layout.canvas, action))
    }

    pub(super) fn to_game(&self, task: &Task) -> PyGame {
        let layout = &task.layouts[self.level];
        let played = (0..self.actions.len()).filter(|place| self.unplayed.binary_search(place).is_err());
        let played = played.map(|place| layout.actions.listed_move(self.actions[place]));
        let Some(given) = &self.given else {
            let history =
                History { seed: self.origin.game_seed(), steps: played.map(Step::Attempt).collect() };
            return PyGame::with_history(self.game.clone(), history);
        };
        let mut game = PyGame::clone(given);
        played.for_each(|attempt| _ = game.attempt(attempt, Game::try_play));
        game
    }
}
