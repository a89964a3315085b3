//! A level in an environment's arrays.

use gemfall_core::internal::observation::{self, Actions, Canvas, Encoder, RULES};
use gemfall_core::{Game, Level};
use pyo3::prelude::*;

use super::v0::Painter;
use crate::errors::failure;

/// Which environment it is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Version {
    V0,
    V1,
}

/// A level at the top left of planes that may be larger than its board.
pub(super) struct Layout {
    pub(super) level: Level,
    pub(super) actions: Actions,
    pub(super) canvas: Canvas,
    pub(super) rules: [f32; RULES.len()],
    sight: Sight,
}

enum Sight {
    Names(Painter),
    Traits(Encoder),
}

impl Layout {
    pub(super) fn new(level: &Level, (rows, columns): (usize, usize), version: Version) -> PyResult<Layout> {
        let (name, height, width) = (level.name(), level.height(), level.width());
        if height > rows || width > columns {
            return Err(failure(format!(
                "the level {name:?} has {height} rows and {width} columns, which do not fit pad_to=({rows}, {columns})"
            )));
        }
        if version == Version::V0 && !level.has_base_rules_only() {
            return Err(failure(format!(
                "the level {name:?} goes beyond the base rules, which are all that Level-v0 can show; use gemfall/Level-v1"
            )));
        }
        let actions = Actions::new(level, rows, columns);
        let sight = match version {
            Version::V0 => Sight::Names(Painter::new(level, &actions)),
            Version::V1 => Sight::Traits(Encoder::new(level, &actions)),
        };
        let canvas = Canvas::new(level, &actions);
        Ok(Layout { level: level.clone(), actions, canvas, rules: observation::rules(level), sight })
    }

    /// The planes with only what all the level's games have in common.
    pub(super) fn template(&self) -> &[u8] {
        match &self.sight {
            Sight::Names(painter) => &painter.template,
            Sight::Traits(encoder) => encoder.template(),
        }
    }

    /// Draws the game on a copy of the template.
    pub(super) fn draw(&self, game: &Game, planes: &mut [u8]) {
        match &self.sight {
            Sight::Names(painter) => painter.draw(game, planes),
            Sight::Traits(encoder) => encoder.draw(game, planes),
        }
    }
}
