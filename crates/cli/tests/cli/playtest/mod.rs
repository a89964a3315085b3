//! `gemfall playtest`, `tune`, `compare` and `calibrate`.

mod calibrate;
mod compare;
mod gate;
mod outputs;
mod own_pieces;
mod report;
#[cfg(unix)]
mod running;
mod tune;
mod what_if;

use std::fs;

use serde_json::Value;

use crate::Folder;

const COLLECT: &str = "size = '6x6'\nspecials = true\nmoves = 7\ngoal.collect = { R = 14, S = 14 }\n";
/// The random bot wins 49% of its games.
const EVEN: &str = "size = '6x6'\nmoves = 8\ngoal.clear = 42\n";

impl Folder {
    fn holding(files: &[(&str, &str)]) -> Folder {
        let folder = Folder::new();
        for (name, text) in files {
            folder.write(name, text);
        }
        folder
    }

    fn text_of(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    /// What a command that must succeed prints.
    fn printed(&self, arguments: &str) -> String {
        let outcome = self.run(arguments);
        assert_eq!(outcome.status, 0, "{arguments}: {outcome:?}");
        outcome.out
    }

    fn answer(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.printed(&format!("{arguments} --json"))).unwrap()
    }
}

/// One field of each entry of a JSON list.
fn each<'a>(list: &'a Value, field: &str) -> Vec<&'a Value> {
    list.as_array().unwrap().iter().map(|entry| &entry[field]).collect()
}
