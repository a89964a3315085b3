//! What every package must hold, and what none may.

use std::path::Path;

use anyhow::{Result, ensure};

use super::{VERSION, dist};
use crate::files::{LICENCES, empty_folder, find, list, read, root};
use crate::python::interpreter;
use crate::shell::{Run, command};
use crate::tools::local_folders;

/// Unpacks all that `dist` built into `folder`, and looks through it.
pub(super) fn contents(folder: &Path) -> Result<()> {
    let others = [find(&dist().join("python"), ".tar.gz")?, find(&dist().join("npm"), ".tgz")?];
    for archive in list(&dist().join("crates"))?.into_iter().chain(others) {
        let unpacked = folder.join(archive.file_name().unwrap_or_default());
        empty_folder(&unpacked)?;
        untar(&archive, &unpacked)?;
        for package in list(&unpacked)? {
            has_licences(&package)?;
            has_readme(&package)?;
        }
    }
    let (wheel, unpacked) = (find(&dist().join("python"), ".whl")?, folder.join("wheel"));
    command(interpreter()?).args(["-m", "zipfile", "--extract"]).args([&wheel, &unpacked]).run()?;
    has_licences(&unpacked.join(format!("gemfall-{VERSION}.dist-info/licenses")))?;

    let site = dist().join("site");
    has_licences(&site)?;
    [folder, &site].into_iter().try_for_each(holds_no_local_path)
}

pub(super) fn holds_no_local_path(path: &Path) -> Result<()> {
    holds_none_of(path, &local_folders()?.map(|(folder, _)| folder.join("").display().to_string()))
}

pub(super) fn untar(archive: &Path, folder: &Path) -> Result<()> {
    // With the time of unpacking, so that Cargo never takes an earlier build for this one's.
    command("tar").arg("-xmzf").arg(archive).current_dir(folder).run()
}

pub(super) fn has_licences(folder: &Path) -> Result<()> {
    for name in LICENCES {
        let is_ours = read(&folder.join(name))? == read(&root().join(name))?;
        ensure!(is_ours, "{} has another {name}", folder.display());
    }
    Ok(())
}

/// A source distribution has its README in `PKG-INFO`.
pub(super) fn has_readme(package: &Path) -> Result<()> {
    let has_one = ["README.md", "PKG-INFO"].iter().any(|name| package.join(name).is_file());
    ensure!(has_one, "{} has no README.md", package.display());
    Ok(())
}

fn holds_none_of(path: &Path, local_paths: &[String]) -> Result<()> {
    if path.is_dir() {
        return list(path)?.iter().try_for_each(|inner| holds_none_of(inner, local_paths));
    }
    let bytes = read(path)?;
    let text = String::from_utf8_lossy(&bytes);
    for local in local_paths {
        ensure!(!text.contains(local), "{} holds the local path {local}", path.display());
    }
    Ok(())
}
