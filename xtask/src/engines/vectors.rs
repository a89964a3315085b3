//! The replay vectors, through a program that reads and prints what `crates/c/tests/replay.c` does.

use std::fs::File;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use crate::files::{list, read, root, target, write};
use crate::shell::Run;

/// Every vector that has moves.
pub(super) fn all() -> Result<Vec<Value>> {
    let mut cases: Vec<Value> = Vec::new();
    for file in
        list(&root().join("vectors"))?.iter().filter(|path| path.extension() == Some("jsonl".as_ref()))
    {
        for case in serde_json::Deserializer::from_slice(&read(file)?).into_iter() {
            cases.push(case?);
        }
    }
    cases.retain(|case| case["moves"].is_array());
    ensure!(!cases.is_empty(), "there are no vectors");
    Ok(cases)
}

/// Fails unless `program` gives what each case expects. Returns all that it said of each.
pub(super) fn hold(name: &str, program: &mut Command, cases: &[Value]) -> Result<Vec<Value>> {
    let input = target().join("vectors.txt");
    write(&input, cases.iter().map(as_input).collect::<String>())?;
    let printed = program.stdin(File::open(input)?).read()?;
    let games: Vec<Value> = printed.lines().map(serde_json::from_str).collect::<Result<_, _>>()?;
    ensure!(games.len() == cases.len(), "{name} played {} of {} vectors", games.len(), cases.len());
    for (case, game) in cases.iter().zip(&games) {
        includes(&as_replay(game), &case["expect"])
            .with_context(|| format!("{name} fails {}", case["name"]))?;
    }
    eprintln!("{0} of {0} vectors hold through {name}.", cases.len());
    Ok(games)
}

fn as_input(case: &Value) -> String {
    let moves: Vec<&str> = case["moves"].as_array().into_iter().flatten().filter_map(Value::as_str).collect();
    let level = case["level"].as_str().unwrap_or_default();
    format!("{} {} {} {}\n{level}", case["seed"], moves.len(), moves.join(" "), level.len())
}

/// In the shape of `gemfall replay --json`, with a vector's `collected`.
fn as_replay(game: &Value) -> Value {
    let state = |state: &Value| {
        let goals = state["goals"].as_array().into_iter().flatten().filter(|goal| goal["kind"] == "collect");
        let collected = goals.map(|goal| (goal["of"].as_str().unwrap_or_default(), goal["has"].clone()));
        let mut state = state.clone();
        state["collected"] = collected.collect();
        state
    };
    let steps = game["steps"].as_array().into_iter().flatten().map(|played| {
        let mut step = played["step"].clone();
        step["state"] = state(&played["state"]);
        step
    });
    json!({ "start": state(&game["start"]), "steps": Value::from_iter(steps) })
}

/// Fails at the first place where `actual` lacks something of `expected`. It may have more fields.
pub(super) fn includes(actual: &Value, expected: &Value) -> Result<()> {
    match (actual, expected) {
        (Value::Object(_), Value::Object(fields)) => {
            fields.iter().try_for_each(|(key, field)| includes(&actual[key], field).context(key.clone()))
        }
        (Value::Array(items), Value::Array(wanted)) if items.len() == wanted.len() => {
            (0..items.len()).try_for_each(|place| includes(&items[place], &wanted[place]).context(place))
        }
        _ => {
            ensure!(actual == expected, "expected {expected}, got {actual}");
            Ok(())
        }
    }
}
