//! The native half of Gemfall's addon for Godot 4. It converts values and holds no rule.
//!
//! Only the addon's scripts call these classes. A function that fails returns its message, as a `String`.

use std::fmt::Display;

use gemfall_core::{Level, MAX_EXACT, RecordedGame};
use gemfall_embed::{LevelInfo, Piece, Position, Step};
use godot::prelude::*;
use serde::Serialize;
use serde_json::Value;

struct Extension;

// SAFETY: Godot loads the library as the addon's `.gdextension` file says.
#[gdextension]
unsafe impl ExtensionLibrary for Extension {}

#[derive(GodotClass)]
#[class(no_init)]
struct GemfallNativeLevel {
    level: Level,
}

#[godot_api]
impl GemfallNativeLevel {
    /// `[level or null, problems]`. `load` takes an included file's path, and gives its bytes or why not.
    #[func]
    fn read(bytes: PackedByteArray, load: Callable) -> VarArray {
        let load = |path: &str| {
            let answer = load.call(&[path.to_variant()]);
            answer.try_to::<PackedByteArray>().map(|bytes| bytes.to_vec()).map_err(|_| answer.to_string())
        };
        let pair = match gemfall_embed::read(bytes.as_slice(), &load) {
            Ok((level, warnings)) => [Gd::from_object(Self { level }).to_variant(), data(warnings)],
            Err(error) => [Variant::nil(), data(error.problems())],
        };
        pair.into_iter().collect()
    }

    /// Empty if there is no such level.
    #[func]
    fn builtin_text(name: String) -> String {
        Level::builtin(&name).map(|level| level.to_toml()).unwrap_or_default()
    }

    #[func]
    fn to_toml(&self) -> String {
        self.level.to_toml()
    }

    #[func]
    fn describe(&self) -> Variant {
        data(LevelInfo::of(&self.level))
    }

    #[func]
    fn piece(&self, token: String) -> Variant {
        data(Piece::of(&self.level, &token))
    }

    #[func]
    fn start(&self, seed: i64) -> Variant {
        match u64::try_from(seed) {
            Ok(seed @ 0..=MAX_EXACT) => answer(RecordedGame::new(&self.level, seed).map(game)),
            _ => "a seed is from 0 to 2^53 - 1".to_variant(),
        }
    }

    #[func]
    fn restore(&self, record: String) -> Variant {
        answer(record.parse().and_then(|record| RecordedGame::restore(&self.level, &record)).map(game))
    }
}

#[derive(GodotClass)]
#[class(no_init)]
struct GemfallNativeGame {
    game: RecordedGame,
}

#[godot_api]
impl GemfallNativeGame {
    #[func]
    fn play(&mut self, text: String) -> Variant {
        answer(Step::play(&mut self.game, &text).map(data))
    }

    #[func]
    fn state(&self) -> Variant {
        data(Position::of(&self.game))
    }

    /// Empty if no move can be played.
    #[func]
    fn hint(&self) -> String {
        gemfall_search::bots::hint(&self.game).map(|hint| hint.to_string()).unwrap_or_default()
    }

    /// The record is the one item of a list, to tell it from a message.
    #[func]
    fn record(&self) -> Variant {
        answer(self.game.record().map(|record| data([record.to_string()])))
    }

    #[func]
    fn copy(&self) -> Variant {
        game(self.game.clone())
    }
}

fn game(game: RecordedGame) -> Variant {
    Gd::from_object(GemfallNativeGame { game }).to_variant()
}

fn answer(outcome: Result<Variant, impl Display>) -> Variant {
    outcome.unwrap_or_else(|error| error.to_string().to_variant())
}

fn data(value: impl Serialize) -> Variant {
    answer(serde_json::to_value(value).map(variant))
}

/// Godot's own reader of JSON would make every number a float.
fn variant(value: Value) -> Variant {
    match value {
        Value::Null => Variant::nil(),
        Value::Bool(flag) => flag.to_variant(),
        Value::Number(number) => number.as_i64().unwrap_or(i64::MAX).to_variant(),
        Value::String(text) => text.to_variant(),
        Value::Array(items) => items.into_iter().map(variant).collect::<VarArray>().to_variant(),
        Value::Object(fields) => {
            let mut object = VarDictionary::new();
            fields.into_iter().for_each(|(key, field)| object.set(&key.to_variant(), &variant(field)));
            object.to_variant()
        }
    }
}
