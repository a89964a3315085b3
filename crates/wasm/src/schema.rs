//! The shapes of all the data that crosses to and from JavaScript.

use gemfall_controller::link::Link;
use gemfall_controller::{Direction, Outcome, SavedGame, Snapshot};
use gemfall_core::{Description, Group, Problem, State};
use gemfall_search::bots::BotKind;
use gemfall_search::generator::Puzzle;
use gemfall_search::playtest::{Report, Tuning};
use gemfall_search::solver::{Best, Solution};
use schemars::generate::SchemaSettings;
use serde_json::{Value, json};

use crate::game::Step;
use crate::info::LevelInfo;
use crate::search::{BestOptions, GenerateOptions, SolveOptions};
use crate::studio::{Inspection, Trace};

type Public = (LevelInfo<'static>, Problem, Step, State, Group, Solution, Best, Puzzle);
type Internal = (Direction, Link, Outcome, SavedGame, Snapshot, BotKind, Inspection, Report, Description);
type Studio = (Trace, Tuning);
type Given = (SolveOptions, BestOptions, GenerateOptions);

/// A JSON Schema whose definitions are the package's types.
pub fn schema() -> Value {
    let mut given = SchemaSettings::draft07().for_deserialize().into_generator();
    given.subschema_for::<Given>();
    let mut returned = SchemaSettings::draft07().for_serialize().into_generator();
    returned.subschema_for::<(Public, Internal, Studio)>();
    let mut definitions = given.take_definitions(true);
    definitions.extend(returned.take_definitions(true));
    json!({ "definitions": definitions })
}
