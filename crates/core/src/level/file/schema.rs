//! The JSON Schema of a level file, made from the reader's own keys, words, limits and defaults.

use schemars::{Schema, json_schema};

use super::text::toml;
use super::text::tree::Value;
use super::write::Writer;
use crate::level::keys::{self, FORMAT, HEADINGS, Key, Limits, SPECIALS, Slot};
use crate::{Cell, Gem, Kind, Level, Name, Setup, Spawn};

const NAME: &str = "^[a-z_]{2,24}$";
const TOKEN: &str = "^([RSETAPOD?]!?|X[123]?|[-|*@C.#]|[a-z_]{2,24}[-|]?[0-9]{0,2}(:[RSETAPOD])?)$";

impl Level {
    /// The JSON Schema of a level file or a kit, with which an editor completes and checks keys.
    /// It describes our own spelling; the reader also takes others.
    pub fn schema() -> Schema {
        let mut schema = table("", &keys::of_level(&mut Setup::new(1, 1)));
        schema.insert("$schema".into(), "http://json-schema.org/draft-07/schema#".into());
        schema.insert("title".into(), "Gemfall level".into());
        schema.insert(
            "patternProperties".into(),
            json_schema!({ "^\\$schema$": { "type": "string" } }).to_value(),
        );
        schema.insert("not".into(), json_schema!({ "required": ["board", "size"] }).to_value());
        schema
    }
}

/// The table `name`, with those of `keys` that stand in it.
fn table(name: &str, keys: &[Key]) -> Schema {
    let mut properties = json_schema!({});
    for key in keys.iter().filter(|key| keys::split(key.path).0 == name) {
        let mut schema = setting(key, keys);
        schema.insert("description".into(), key.about.into());
        set_default(&mut schema, &key.slot);
        properties.insert(keys::split(key.path).1.into(), schema.to_value());
    }
    let mut schema =
        json_schema!({ "type": "object", "properties": properties, "additionalProperties": false });
    if let Some(key) = keys.iter().find(|key| key.slot.is_required()) {
        schema.insert("required".into(), vec![keys::split(key.path).1].into());
    }
    schema
}

fn setting(key: &Key, keys: &[Key]) -> Schema {
    let text = || json_schema!({ "type": "string" });
    let pattern = |pattern: &str| json_schema!({ "type": "string", "pattern": pattern });
    let words = |words: &[&str]| json_schema!({ "enum": words });
    let number = |limits: &Limits| json_schema!({ "type": "integer", "minimum": limits.start(), "maximum": limits.end() });
    let list = |items: Schema| json_schema!({ "type": "array", "items": items });
    let set = |items: Schema| json_schema!({ "type": "array", "items": items, "uniqueItems": true });
    let sized = |items: Schema, least: usize, most: usize| json_schema!({ "type": "array", "items": items, "minItems": least, "maxItems": most });
    let map = |names: Schema, values: Schema| json_schema!({ "type": "object", "propertyNames": names, "additionalProperties": values });
    let any = |choices: &[Schema]| json_schema!({ "anyOf": choices });
    let flag = || json_schema!({ "type": "boolean" });
    let cell = || number(&(0..=(crate::MAX_SIDE * crate::MAX_SIDE - 1) as u64));
    let grid = || any(&[text(), list(any(&[text(), list(json_schema!({ "type": ["string", "integer"] }))]))]);
    match &key.slot {
        Slot::Format => number(&(1..=FORMAT)),
        Slot::Include => any(&[text(), set(text())]),
        Slot::Legend => map(json_schema!({ "minLength": 1, "maxLength": 1 }), pattern(TOKEN)),
        Slot::Table => table(key.path, keys),
        Slot::Kinds(role) => {
            let mut kind = Kind::new(*role, const { Name::new("kind").unwrap() });
            map(pattern(NAME), table("", &keys::of_kind(&mut kind)))
        }
        Slot::Notes => {
            json_schema!({ "type": "object", "properties": { "tip": text(), "author": text(), "source": text() } })
        }
        Slot::Refill(..) => any(&[
            words(&["random", "none"]),
            table(key.path, &keys::of_queue(&mut Vec::new(), &mut 1, &mut false)),
        ]),
        Slot::Spawn(_) => {
            sized(table("", &keys::of_spawn(&mut Spawn::new(Cell::Coin))), 0, Spawn::MAX_PER_LEVEL)
        }

        Slot::Size(..) => pattern("^([1-9]|1[0-6]) ?[x×] ?([1-9]|1[0-6])$"),
        Slot::Board(..) | Slot::Ice(_) | Slot::Covers(_) => grid(),
        Slot::Gravity(_) => any(&[words(&HEADINGS.map(|heading| heading.1)), grid()]),

        Slot::Name(_) | Slot::Text(_) | Slot::Gems(_) | Slot::OpenedBy(_) => text(),
        Slot::Flag(_) => flag(),
        Slot::Number(_, limits) => number(limits),
        Slot::Word(word) => words(&word.get().0),

        Slot::Colors(_) => any(&[number(&(2..=Gem::ALL.len() as u64)), text()]),
        Slot::Weights(_) => map(text(), number(&keys::WEIGHT)),
        Slot::Specials(_) => any(&[flag(), set(words(&SPECIALS))]),
        Slot::Makes(_) => {
            map(pattern("^(five|cross|four|square|[1-9][0-9]*)$"), any(&[words(&SPECIALS), pattern(NAME)]))
        }
        Slot::Collect(..) => map(text(), number(&keys::ANY)),
        Slot::Remove(..) => set(any(&[words(&keys::removable()), pattern(NAME)])),
        Slot::Stars(_) => sized(number(&keys::LARGE), 3, 3),

        Slot::Cells(_) => list(cell()),
        Slot::Portals(_) => list(sized(cell(), 2, 2)),
        Slot::Walls(_) => set(pattern("^[0-9]+-[0-9]+(:[1-9])?$")),
        Slot::Belts(_) => list(sized(cell(), 2, crate::MAX_SIDE * crate::MAX_SIDE)),

        Slot::Layers(..) => any(&[number(&keys::COUNT), words(&["endless"])]),
        Slot::Extent(_) => pattern("^[1-4] ?[x×] ?[1-4]$"),
        Slot::Blast(_) => any(&[words(&["line", "cross", "all"]), grid()]),
        Slot::HitBy(_) => set(any(&[words(&["match", "blast"]), text()])),
        Slot::Token(_) => text(),
        Slot::Tokens(_, None) => any(&[text(), list(text())]),
        Slot::Tokens(_, Some(_)) => any(&[flag(), text(), list(text())]),
    }
}

fn set_default(schema: &mut Schema, slot: &Slot) {
    let has_none =
        matches!(slot, Slot::Name(_) | Slot::Size(..) | Slot::Board(..) | Slot::Ice(_) | Slot::Covers(_));
    let written = Writer::new(&Setup::new(1, 1)).value(slot).filter(|_| !has_none && !slot.is_required());
    let value = match written.as_deref().and_then(toml::value_of).map(|(node, _)| node.value) {
        Some(Value::Text(text)) => text.into(),
        Some(Value::Integer(number)) => number.into(),
        Some(Value::Flag(flag)) => flag.into(),
        _ => return,
    };
    schema.insert("default".into(), value);
}
