//! Reading short texts, what an output may replace, and writing files so that a failure leaves the old one whole.

use std::fs::{self, File, Metadata};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use atomic_write_file::AtomicWriteFile;
use gemfall_core::{Level, edit};

use crate::usage::Usage;

/// As many as Linux follows.
const MOST_LINKS: usize = 40;
/// A level has one of these keys, or it is a kit, which has one of the rest.
const LEVEL_KEYS: [&str; 6] = ["board", "size", "include", "piece", "special", "cover"];

/// A file that a command may fill with its result.
pub(crate) struct Output(PathBuf);

impl Output {
    /// Refuses, before any work is done, a path that cannot or must not take the result of `flag`.
    pub(crate) fn claim(flag: &str, path: &Path) -> Result<Output> {
        ensure!(path != Path::new("-"), Usage(format!("{flag} needs a file's name, not -")));
        // With its own name forgotten, `--html *.toml` would overwrite the first level.
        if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml")) || holds_level(path) {
            bail!(Usage(format!("{flag} needs a name for its own file, not the level {}", path.display())));
        }
        check_writable(path)?;
        Ok(Output(path.to_owned()))
    }

    pub(crate) fn path(&self) -> &Path {
        &self.0
    }

    pub(crate) fn write(&self, bytes: impl AsRef<[u8]>) -> Result<()> {
        write(&self.0, bytes)
    }
}

/// What to call a file, or standard input for `-`, and its text. It may be as large as a level.
pub(crate) fn read_text(path: &Path) -> Result<(String, String)> {
    let is_piped = path == Path::new("-");
    let label = if is_piped { "<stdin>".to_owned() } else { path.display().to_string() };
    let read = || {
        let input: Box<dyn Read> = if is_piped { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        let mut bytes = Vec::new();
        input.take(Level::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() <= Level::MAX_BYTES, "it is over 1 MB");
        edit::decode(&bytes).ok().context("it is not text")
    };
    let text = read().with_context(|| format!("cannot read {label}"))?;
    Ok((label, text))
}

/// Whether a file is meant as a level or a kit, even one with errors.
fn holds_level(path: &Path) -> bool {
    let Some(Ok((_, text))) = path.is_file().then(|| read_text(path)) else { return false };
    let is_key = |word: &str| LEVEL_KEYS.iter().any(|key| key.eq_ignore_ascii_case(word.trim_matches('"')));
    match text.trim_start().chars().next() {
        // A page may quote a level.
        Some('<') => false,
        Some('{') => match serde_json::from_str::<serde_json::Map<_, _>>(&text) {
            Ok(fields) => fields.keys().any(|key| is_key(key)),
            Err(_) => LEVEL_KEYS.iter().any(|key| text.contains(&format!("\"{key}\""))),
        },
        _ => text.split(['\n', '\r']).filter_map(first_key).any(is_key),
    }
}

/// `piece`, in `piece.egg = {}` and in `[piece.egg]`.
fn first_key(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let key = match line.strip_prefix('[') {
        Some(heading) => heading.split_once(']')?.0,
        None => line.split_once(['=', ':'])?.0,
    };
    key.split('.').next().map(str::trim)
}

/// Fails if [`write`] would, as far as that can be known. It leaves no trace.
pub(crate) fn check_writable(path: &Path) -> Result<()> {
    let check = || {
        let is_folder = path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator);
        ensure!(!is_folder, "it is a folder; name a file");
        let target = follow_links(path);
        match fs::metadata(path) {
            Ok(old) if old.is_file() => {
                ensure!(!old.permissions().readonly(), "it is read-only");
                File::options().write(true).open(path)?;
            }
            // Opening a pipe would wait for its reader.
            Ok(_) => {}
            Err(_) => {
                let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty());
                let folder = folder.unwrap_or(Path::new("."));
                ensure!(folder.is_dir(), "there is no folder {}", folder.display());
                AtomicWriteFile::open(&target)?.discard()?;
            }
        }
        Ok(())
    };
    check().with_context(|| format!("cannot write {}", path.display()))
}

/// Replaces or creates the file at `path` in one step. Its owner, permissions and links are kept.
pub(crate) fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    replace(path, bytes.as_ref()).with_context(|| format!("cannot write {}", path.display()))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    match &old {
        // A device or a pipe, such as /dev/stdout, must be written to, not replaced.
        Some(old) if !old.is_file() => return fs::write(path, bytes),
        Some(old) if old.permissions().readonly() => return Err(io::Error::other("it is read-only")),
        Some(old) if has_other_names(old) => return overwrite(path, bytes),
        _ => {}
    }
    match swap_in(&follow_links(path), bytes) {
        // The file is someone else's, or its folder is closed to new ones.
        Err(error) if old.is_some() && error.kind() == io::ErrorKind::PermissionDenied => {
            overwrite(path, bytes)
        }
        outcome => outcome,
    }
}

/// Gives the name `path` to a new file in one step. If that was a link, what it led to stays as it is.
pub(crate) fn swap_in(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut options = AtomicWriteFile::options();
    #[cfg(unix)]
    atomic_write_file::unix::OpenOptionsExt::preserve_owner(&mut options, true);
    let mut new = options.open(path)?;
    new.write_all(bytes)?;
    new.commit()
}

/// For a file that no new one can stand in for. The end goes first, so that a full disk changes nothing.
fn overwrite(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::options().write(true).open(path)?;
    let old_length = file.seek(SeekFrom::End(0))?;
    let (start, end) = bytes.split_at(old_length.min(bytes.len() as u64) as usize);
    file.write_all(end).inspect_err(|_| _ = file.set_len(old_length))?;
    file.rewind()?;
    file.write_all(start)?;
    file.set_len(bytes.len() as u64)?;
    file.sync_all()
}

#[cfg(unix)]
fn has_other_names(file: &Metadata) -> bool {
    std::os::unix::fs::MetadataExt::nlink(file) > 1
}

#[cfg(not(unix))]
fn has_other_names(_: &Metadata) -> bool {
    false
}

/// Where a path leads, even if nothing is there yet.
fn follow_links(path: &Path) -> PathBuf {
    let next = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), next).take(MOST_LINKS).last().unwrap_or_default()
}
