//! Places in the checkout, and file operations whose errors name the file.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};

/// The licence texts in the root, which every package carries.
pub(crate) const LICENCES: [&str; 2] = ["LICENSE-APACHE", "LICENSE-MIT"];

/// The root of the checkout.
pub(crate) fn root() -> PathBuf {
    // Asked at run time first, so that a checkout that has moved still finds itself.
    let xtask = env::var_os("CARGO_MANIFEST_DIR").unwrap_or_else(|| env!("CARGO_MANIFEST_DIR").into());
    Path::new(&xtask).parent().expect("xtask is inside the checkout").to_owned()
}

/// Cargo's target folder, which also takes whatever xtask installs.
pub(crate) fn target() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

pub(crate) fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

pub(crate) fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    fs::write(path, contents).with_context(|| format!("cannot write {}", path.display()))
}

/// What a folder holds, sorted.
pub(crate) fn list(folder: &Path) -> Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = paths.with_context(|| format!("cannot list {}", folder.display()))?;
    paths.sort();
    Ok(paths)
}

/// Makes `folder` exist and be empty.
pub(crate) fn empty_folder(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder).with_context(|| format!("cannot remove {}", folder.display()))?;
    }
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))
}

/// Copies a file, or a folder with all that it holds, into `folder`.
pub(crate) fn copy_into(path: &Path, folder: &Path) -> Result<()> {
    let copy = folder.join(path.file_name().unwrap_or_default());
    if path.is_dir() {
        empty_folder(&copy)?;
        list(path)?.iter().try_for_each(|inner| copy_into(inner, &copy))
    } else {
        write(&copy, read(path)?)
    }
}

/// The first file in `folder` whose name has this ending.
pub(crate) fn find(folder: &Path, ending: &str) -> Result<PathBuf> {
    let found = list(folder)?.into_iter().find(|path| path.to_string_lossy().ends_with(ending));
    found.with_context(|| format!("{} holds no {ending} file", folder.display()))
}
