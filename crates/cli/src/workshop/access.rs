//! Reading and writing one file of the folder.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use gemfall_core::{Level, edit};
use sha2::{Digest, Sha256};

use super::level_text;
use super::picture::{self, Picture};
use super::refusal::Refusal;
use crate::files;

pub(crate) struct Workshop {
    pub(super) root: PathBuf,
    /// Tells this folder from others, without saying where it is.
    pub(crate) id: String,
    pub(crate) name: String,
}

impl Workshop {
    pub(crate) fn open(folder: &Path) -> Result<Workshop> {
        let cannot = || format!("cannot read {}", folder.display());
        let root = fs::canonicalize(folder).with_context(cannot)?;
        ensure!(root.is_dir(), "{} is not a folder", folder.display());
        fs::read_dir(&root).with_context(cannot)?;
        let name = root.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Workshop { id: digest(root.as_os_str().as_encoded_bytes()), name, root })
    }

    /// What the text of the file at `path` says, with what it includes from inside the folder.
    pub(crate) fn inspect(&self, path: &str, text: &str) -> edit::Inspection {
        let load = |included: &str| {
            let mut steps: Vec<&str> = path.split('/').collect();
            steps.pop();
            for step in included.split('/') {
                match step {
                    ".." => _ = steps.pop().ok_or("it is not inside the folder")?,
                    _ => steps.push(step),
                }
            }
            self.read(&steps.join("/")).map_err(|refusal| refusal.to_string())
        };
        edit::inspect_with(text, &load)
    }

    pub(crate) fn picture(&self, path: &str) -> Result<Picture, Refusal> {
        if !picture::is_named_as_one(path) {
            return Err(Refusal::Forbidden("a picture is a .png or .webp file in the folder"));
        }
        Picture::new(self.read(path)?)
    }

    /// Writes a level, a kit or a picture, if the file is as it was at the revision `replaces`, or with `None`
    /// if there is none. A text keeps the file's encoding. Returns the new revision.
    pub(crate) fn save(&self, path: &str, content: &[u8], replaces: Option<&str>) -> Result<String, Refusal> {
        let old = match self.read(path) {
            Err(Refusal::Missing) => None,
            old => Some(old?),
        };
        if old.as_ref().map(digest).as_deref() != replaces {
            return Err(Refusal::Changed);
        }
        let bytes = if picture::is_named_as_one(path) {
            Picture::new(content.to_vec())?.bytes
        } else {
            let text = str::from_utf8(content).ok().filter(|text| level_text::is_ours(text));
            let text = text.ok_or_else(|| Refusal::Unfit("it has no board and no kind".to_owned()))?;
            let was = old.as_deref().map(edit::decode);
            if was.is_some_and(|was| !was.is_ok_and(|was| level_text::is_ours(&was))) {
                return Err(Refusal::Forbidden("the file there is no level or kit"));
            }
            encoded_like(text, old.as_deref().unwrap_or_default())
        };
        let place = self.locate(path)?;
        if fs::metadata(&place).is_ok_and(|old| old.permissions().readonly()) {
            return Err(Refusal::Forbidden("it is read-only"));
        }
        files::swap_in(&place, &bytes)?;
        Ok(digest(bytes))
    }

    /// Reads one byte past the limit of a level, which is enough to refuse a file of any size.
    pub(super) fn read(&self, path: &str) -> Result<Vec<u8>, Refusal> {
        let mut bytes = Vec::new();
        File::open(self.locate(path)?)?.take(Level::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// Where `path` is, if it is of a kind that may be used and leads by real folders to a plain file or to none.
    fn locate(&self, path: &str) -> Result<PathBuf, Refusal> {
        if !path.split('/').all(is_plain_name) {
            return Err(Refusal::Forbidden("it is hidden, or not inside the folder"));
        }
        if !level_text::is_named_as_one(path) && !picture::is_named_as_one(path) {
            return Err(Refusal::Forbidden("only .toml, .png and .webp files are used"));
        }
        let mut place = self.root.clone();
        for name in path.split('/') {
            place.push(name);
            match fs::symlink_metadata(&place).map(|found| found.file_type()) {
                Ok(kind) if kind.is_symlink() => return Err(Refusal::Forbidden("it is reached by a link")),
                Ok(kind) if !kind.is_file() && !kind.is_dir() => {
                    return Err(Refusal::Forbidden("it is no plain file"));
                }
                Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error.into()),
                _ => {}
            }
        }
        Ok(place)
    }
}

/// Whether `name` is one step down on every system: no `..`, no hidden file, no drive.
fn is_plain_name(name: &str) -> bool {
    !name.is_empty() && !name.starts_with('.') && !name.contains(['\\', ':', '\0'])
}

/// `text`, which a page gives with plain line ends, in the encoding and with the line ends of `original`.
fn encoded_like(text: &str, original: &[u8]) -> Vec<u8> {
    let had_returns = edit::decode(original).is_ok_and(|original| original.contains("\r\n"));
    let text = if had_returns { &text.replace("\r\n", "\n").replace('\n', "\r\n") } else { text };
    edit::encode_like(text, original)
}

/// A short name for some bytes, which changes with them.
pub(crate) fn digest(bytes: impl AsRef<[u8]>) -> String {
    format!("{:.32x}", Sha256::digest(bytes))
}
