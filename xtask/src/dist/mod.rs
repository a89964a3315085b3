//! `cargo xtask dist`: everything that a release consists of. It publishes nothing.

mod check;
mod check_engines;
mod contents;
mod engines;

use std::path::{Path, PathBuf};

use anyhow::Result;
pub(crate) use check::{check, check_engines};
pub(crate) use engines::build as build_engines;

use crate::files::{LICENCES, copy_into, empty_folder, list, root, target};
use crate::python::build_wheel;
use crate::shell::{Run, cargo};
use crate::tools::npm;
use crate::{wasm, web};

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// The libraries that other packaged crates depend on.
const LIBRARIES: [&str; 4] = ["gemfall-core", "gemfall-controller", "gemfall-lookup", "gemfall-search"];
const BINDINGS: [&str; 2] = ["gemfall-python", "gemfall-wasm"];
const BINARY: &str = "gemfall";

fn packaged_crates() -> impl Iterator<Item = &'static str> {
    LIBRARIES.into_iter().chain(BINDINGS).chain([BINARY])
}

fn dist() -> PathBuf {
    target().join("dist")
}

/// Fills `target/dist` with the folders `crates`, `python`, `npm`, `site` and `engines`.
pub(crate) fn build() -> Result<()> {
    web::refresh()?;
    empty_folder(&dist())?;
    package_crates(&dist().join("crates"))?;
    build_wheel(&dist().join("python"))?;
    package_npm(&dist().join("npm"))?;
    copy_site(&dist().join("site"))?;
    build_engines(None)?;
    eprintln!("Built {}", dist().display());
    Ok(())
}

fn package_crates(folder: &Path) -> Result<()> {
    // Cargo would verify against any sibling of this version that it has unpacked before,
    // however old. `dist --check` builds the packages against each other instead.
    let mut package = cargo("package --allow-dirty --no-verify");
    package.args(packaged_crates().flat_map(|name| ["--package", name])).run()?;
    empty_folder(folder)?;
    packaged_crates()
        .try_for_each(|name| copy_into(&target().join(format!("package/{name}-{VERSION}.crate")), folder))
}

fn package_npm(folder: &Path) -> Result<()> {
    let stage = target().join("npm-stage");
    empty_folder(&stage)?;
    for path in list(&wasm::package())?.into_iter().chain(LICENCES.map(|name| root().join(name))) {
        copy_into(&path, &stage)?;
    }
    empty_folder(folder)?;
    npm("pack --loglevel=warn --pack-destination")?.arg(folder).current_dir(stage).run()
}

fn copy_site(folder: &Path) -> Result<()> {
    empty_folder(folder)?;
    let page = list(&web::page())?.into_iter().filter(|path| !path.ends_with(web::STAMP));
    page.chain(LICENCES.map(|name| root().join(name))).try_for_each(|path| copy_into(&path, folder))
}
