//! Every case under `vectors/`, through the binary.

use std::fs;

use serde_json::Value;

use crate::{Folder, Outcome, project};

/// Whether `got` has all that `wanted` has. Objects may have further fields.
fn holds(wanted: &Value, got: &Value) -> bool {
    match (wanted, got) {
        (Value::Object(wanted), _) => wanted.iter().all(|(key, value)| match &key[..] {
            "collected" => *value == collected(got),
            _ => got.get(key).is_some_and(|got| holds(value, got)),
        }),
        (Value::Array(wanted), Value::Array(got)) => {
            wanted.len() == got.len() && wanted.iter().zip(got).all(|(wanted, got)| holds(wanted, got))
        }
        _ => wanted == got,
    }
}

/// A vector's `collected` stands for the `has` of each `collect` goal.
fn collected(state: &Value) -> Value {
    let goals = state["goals"].as_array().unwrap().iter().filter(|goal| goal["kind"] == "collect");
    goals.map(|goal| (goal["of"].as_str().unwrap(), goal["has"].clone())).collect()
}

#[test]
fn every_vector_holds() {
    let folder = Folder::new();
    let files = fs::read_dir(project("vectors")).unwrap().map(|entry| entry.unwrap().path());
    let files = files.filter(|path| path.extension().is_some_and(|extension| extension == "jsonl"));
    let lines: String = files.map(|path| fs::read_to_string(path).unwrap()).collect();
    assert!(lines.lines().count() >= 634);
    for line in lines.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let verb = match case["moves"].as_array() {
            Some(moves) => {
                format!("replay --moves '{}'", Vec::from_iter(moves.iter().flat_map(Value::as_str)).join(" "))
            }
            None => "solve".to_owned(),
        };
        let command = folder.command(&format!("{verb} - --seed {} --json", case["seed"]));
        let outcome = Outcome::of(command, case["level"].as_str().unwrap());
        assert!(
            outcome.status == 0 && holds(&case["expect"], &outcome.json()),
            "{}: {outcome:?}",
            case["name"]
        );
    }
}
