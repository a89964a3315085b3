//! Finding the tools that a build needs, and getting the ones that are missing.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail};

use crate::files::{root, target};
use crate::shell::{Run, command, find_program};

pub(crate) const WASM_TARGET: &str = "wasm32-unknown-unknown";

/// The compiler taken from conda-forge where rustup cannot add the wasm target.
const CONDA_RUST: &str = "1.96.0";

/// A `rustc` that can build for wasm.
pub(crate) fn wasm_rustc() -> Result<PathBuf> {
    if let Some(rustc) = env::var_os("GEMFALL_WASM_RUSTC") {
        return Ok(rustc.into());
    }
    let own = PathBuf::from("rustc");
    let toolchain = target().join("wasm-toolchain");
    let fetched = toolchain.join("bin/rustc");
    if let Some(rustc) = [&own, &fetched].into_iter().find(|rustc| has_wasm_target(rustc)) {
        return Ok(rustc.clone());
    }
    eprintln!("Getting the {WASM_TARGET} target.");
    if command("rustup").args(["target", "add", WASM_TARGET]).run().is_ok() {
        return Ok(own);
    }
    let Some(micromamba) = find_program("micromamba") else {
        bail!(
            "the {WASM_TARGET} target is missing: run `rustup target add {WASM_TARGET}`, \
             or set GEMFALL_WASM_RUSTC to a rustc that has it"
        );
    };
    command(micromamba)
        .args(["create", "--yes", "--quiet", "--channel", "conda-forge", "--prefix"])
        .arg(&toolchain)
        .args([format!("rust={CONDA_RUST}"), format!("rust-std-{WASM_TARGET}={CONDA_RUST}")])
        .run()?;
    Ok(fetched)
}

fn has_wasm_target(rustc: &Path) -> bool {
    let libraries = command(rustc).args(["--print", "target-libdir", "--target", WASM_TARGET]).read();
    libraries.is_ok_and(|folder| Path::new(&folder).is_dir())
}

/// `npm` in `web/`, with arguments that hold no spaces.
pub(crate) fn npm(args: &str) -> Result<Command> {
    let program =
        find_program("npm").context("npm is missing: install Node.js 20 or later (https://nodejs.org)")?;
    let mut npm = command(program);
    npm.current_dir(root().join("web")).args(args.split_whitespace());
    Ok(npm)
}

/// Installs the page's packages, unless that has been done since its lock file changed.
pub(crate) fn install_node_modules() -> Result<()> {
    let modified = |path| root().join(path).metadata().and_then(|file| file.modified()).ok();
    let installed = modified("web/node_modules/.package-lock.json");
    if installed.is_some() && installed >= modified("web/package-lock.json") {
        return Ok(());
    }
    npm("ci --no-audit --no-fund")?.run()
}
