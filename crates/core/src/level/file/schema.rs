//! The JSON Schema of a level file, made from the reader's own keys, words, limits and defaults.

use schemars::{Schema, json_schema};

use super::FORMAT;
use super::syntax::{self, Value};
use super::values::{CURVES, MODES, REFILLS, SPECIALS, STUCK, removals};
use super::write::Style;
use crate::level::check;
use crate::level::keys::{self, SETTINGS, TABLES};
use crate::{Gem, Level, Setup};

impl Level {
    /// The JSON Schema of a level file, with which an editor completes and checks keys.
    /// It describes our own spelling; the reader also takes others.
    pub fn schema() -> Schema {
        let mut schema = table("");
        schema.insert("$schema".into(), "http://json-schema.org/draft-07/schema#".into());
        schema.insert("title".into(), "Gemfall level".into());
        let either = ["board", "size"].map(|key| json_schema!({ "required": [key] }).to_value());
        schema.insert("oneOf".into(), either.to_vec().into());
        schema
    }
}

fn table(name: &str) -> Schema {
    let mut properties = json_schema!({});
    for &(path, description) in SETTINGS.iter().chain(&TABLES).filter(|(path, _)| keys::split(path).0 == name)
    {
        let mut schema = setting(path);
        schema.insert("description".into(), description.into());
        set_default(&mut schema, path);
        properties.insert(keys::split(path).1.into(), schema.to_value());
    }
    json_schema!({ "type": "object", "properties": properties, "additionalProperties": false })
}

fn setting(path: &str) -> Schema {
    let (least, most) = check::range(path).into_inner();
    let number = json_schema!({ "type": "integer", "minimum": least, "maximum": most });
    let list = |items: Schema| json_schema!({ "type": "array", "items": items, "uniqueItems": true });
    match path {
        "format" => json_schema!({ "type": "integer", "minimum": 1, "maximum": FORMAT }),
        "name" | "board" | "ice" | "refill.queue" => json_schema!({ "type": "string" }),
        "slide" | "swap_empty" | "collapse" | "score.cascade" => json_schema!({ "type": "boolean" }),
        "mode" => words(&MODES),
        "stuck" => words(&STUCK),
        "score.curve" => words(&CURVES),
        "size" => json_schema!({ "type": "string", "pattern": "^([1-9]|1[0-6]) ?[x×] ?([1-9]|1[0-6])$" }),
        "legend" => json_schema!({
            "type": "object",
            "propertyNames": { "minLength": 1, "maxLength": 1 },
            "additionalProperties": { "type": "string", "pattern": "^([RSETAPOD?]!?|X[123]?|[-|*@C.#])$" },
        }),
        "colors" => json_schema!({ "anyOf": [
            { "type": "integer", "minimum": 2, "maximum": Gem::ALL.len() },
            { "type": "string" },
        ] }),
        "specials" => {
            json_schema!({ "anyOf": [{ "type": "boolean" }, list(json_schema!({ "enum": SPECIALS }))] })
        }
        "refill" => {
            let mut queue = table(path);
            queue.insert("required".into(), vec!["queue"].into());
            json_schema!({ "anyOf": [words(&REFILLS), queue] })
        }
        "goal" | "score" => table(path),
        "goal.collect" => json_schema!({ "type": "object", "additionalProperties": number }),
        "goal.remove" => list(words(&removals())),
        "score.stars" => json_schema!({ "type": "array", "items": number, "minItems": 3, "maxItems": 3 }),
        "meta" => json_schema!({
            "type": "object",
            "properties": { "tip": { "type": "string" }, "author": { "type": "string" }, "source": { "type": "string" } },
        }),
        _ => number,
    }
}

fn words<T>(words: &[(&str, T)]) -> Schema {
    json_schema!({ "enum": words.iter().map(|(name, _)| name).collect::<Vec<_>>() })
}

fn set_default(schema: &mut Schema, path: &str) {
    let written =
        Style::default().value(&Setup::new(1, 1), path).filter(|_| !["size", "board"].contains(&path));
    let Some(Ok(tree)) = written.map(|value| syntax::parse(&format!("default = {value}"))) else { return };
    for entry in tree.entries() {
        let value = match &entry.node.value {
            Value::Text(text) => text.as_str().into(),
            Value::Integer(number) => (*number).into(),
            Value::Flag(flag) => (*flag).into(),
            _ => continue,
        };
        schema.insert(entry.name.clone(), value);
    }
}
