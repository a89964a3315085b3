//! The folder that a site is written to. An export replaces only what an export wrote.

use std::collections::BTreeSet;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize};

use crate::files;

/// The file in a site that lists the others.
const RECORD: &str = "gemfall-site.json";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Record {
    version: u32,
    files: BTreeSet<String>,
}

pub(super) struct Out {
    folder: PathBuf,
    /// The files of an earlier export that are there.
    earlier: BTreeSet<String>,
}

impl Out {
    /// Refuses a folder that holds anything but an earlier export.
    pub(super) fn claim(folder: &Path) -> Result<Out> {
        let (mut found, shown) = (Vec::new(), folder.display());
        if folder.exists() {
            gather(folder, "", &mut found).with_context(|| format!("cannot write a site to {shown}"))?;
        }
        let record = found.contains(&(RECORD.to_owned(), true)).then(|| fs::read(folder.join(RECORD)));
        let record = record.and_then(|bytes| serde_json::from_slice::<Record>(&bytes.ok()?).ok());
        let written = record.filter(|record| record.version == VERSION).map(|record| record.files);
        let is_ours =
            |name: &String| written.as_ref().is_some_and(|all| name == RECORD || all.contains(name));
        if let Some((name, _)) = found.iter().filter(|(name, is_file)| !is_file || !is_ours(name)).min() {
            bail!("{shown} holds {name}, which no export wrote; give --out a new or empty folder");
        }
        let earlier = found.into_iter().map(|(name, _)| name).filter(|name| name != RECORD).collect();
        Ok(Out { folder: folder.to_owned(), earlier })
    }

    pub(super) fn write(&self, site: &[(&str, Vec<u8>)]) -> Result<()> {
        let names: BTreeSet<String> = site.iter().map(|&(name, _)| name.to_owned()).collect();
        // Listed before they are written, so that an export that was stopped can be run again.
        self.record(&self.earlier | &names)?;
        site.iter().try_for_each(|(name, bytes)| self.put(name, bytes))?;
        for stale in &self.earlier - &names {
            let path = self.folder.join(stale);
            fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
        }
        self.record(names)
    }

    fn record(&self, files: BTreeSet<String>) -> Result<()> {
        self.put(RECORD, &serde_json::to_vec_pretty(&Record { version: VERSION, files })?)
    }

    fn put(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let path = self.folder.join(name);
        let folder = path.parent().unwrap_or(&self.folder);
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
        files::write(&path, bytes)
    }
}

/// Everything in and below `folder` but folders, and whether it is a plain file.
fn gather(folder: &Path, prefix: &str, found: &mut Vec<(String, bool)>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (name, kind) = (format!("{prefix}{}", entry.file_name().to_string_lossy()), entry.file_type()?);
        if kind.is_dir() {
            gather(&entry.path(), &format!("{name}/"), found)?;
        } else {
            found.push((name, kind.is_file()));
        }
    }
    Ok(())
}
