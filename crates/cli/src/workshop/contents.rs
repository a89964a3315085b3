//! What a designer's folder holds.

use std::fs;

use gemfall_core::edit;
use serde::Serialize;

use super::access::{Workshop, digest};
use super::level_text::{has_board, is_named_as_one, is_ours};
use super::order::Place;
use super::picture;
use super::refusal::Refusal;

/// A folder with more entries than this is no game's: a home folder, say.
const MAX_ENTRIES: usize = 20_000;

#[derive(Default)]
pub(crate) struct Contents {
    /// The levels in the game's order, with the kits among them.
    pub(crate) files: Vec<LevelFile>,
    pub(crate) pictures: Vec<String>,
    /// What was passed over, and why.
    pub(crate) left_out: Vec<String>,
}

/// A level or a kit, which may have errors.
#[derive(Serialize)]
pub(crate) struct LevelFile {
    pub(crate) path: String,
    pub(crate) text: String,
    pub(crate) is_kit: bool,
    revision: String,
    place: Place,
}

impl Workshop {
    pub(crate) fn contents(&self) -> Contents {
        let mut contents = Contents::default();
        let (mut folders, mut entries) = (vec![String::new()], 0);
        while let Some(folder) = folders.pop() {
            let listed = match fs::read_dir(self.root.join(&folder)) {
                Ok(listed) => listed,
                Err(error) => {
                    contents.left_out.push(format!("{folder} is left out: {error}"));
                    continue;
                }
            };
            for entry in
                listed.flatten().filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."))
            {
                entries += 1;
                let path = format!("{folder}{}", entry.file_name().to_string_lossy());
                match entry.file_type() {
                    Ok(kind) if kind.is_dir() => folders.push(format!("{path}/")),
                    Ok(kind) if kind.is_symlink() => {
                        contents.left_out.push(format!("{path} is left out: it is a link"))
                    }
                    _ if picture::is_named_as_one(&path) => contents.pictures.push(path),
                    _ if is_named_as_one(&path) => match self.level_file(&path) {
                        Ok(file) => contents.files.push(file),
                        Err(why) => contents.left_out.push(format!("{path} is left out: {why}")),
                    },
                    _ => {}
                }
            }
            if entries > MAX_ENTRIES && !folders.is_empty() {
                contents
                    .left_out
                    .push(format!("some folders are left out: there are over {MAX_ENTRIES} files"));
                break;
            }
        }
        contents.files.sort_by_cached_key(|file| (file.place.key(), file.path.clone()));
        contents.pictures.sort();
        contents.left_out.sort();
        contents
    }

    fn level_file(&self, path: &str) -> Result<LevelFile, Refusal> {
        let bytes = self.read(path)?;
        let text = edit::decode(&bytes).map_err(|error| Refusal::Unfit(error.to_string()))?;
        if !is_ours(&text) {
            return Err(Refusal::Unfit("it is no level or kit".to_owned()));
        }
        // Reading a level takes far longer than listing it, so only those are read that need it.
        let found = (!has_board(&text) || text.contains("order")).then(|| self.inspect(path, &text));
        let setup = found.as_ref().and_then(|found| found.setup.as_ref());
        let order = setup.and_then(|setup| setup.meta.iter().find(|(key, _)| key == "order"));
        Ok(LevelFile {
            place: Place::of(path, order.map(|(_, order)| order.as_str())),
            is_kit: found.is_some_and(|found| found.is_kit),
            revision: digest(bytes),
            path: path.to_owned(),
            text,
        })
    }
}
