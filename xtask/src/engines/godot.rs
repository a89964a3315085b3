//! The suite `godot`.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::platform::Platform;
use crate::files::{copy_into, empty_folder, root, target};
use crate::shell::{Run, cargo, command, find_program};

pub(crate) const LIBRARY: &str = "gemfall_godot";
/// Godot ends with status 0 after a script's error, so a script says when it has come to its end.
const PASSED: &str = "All is well.";

pub(crate) fn project() -> PathBuf {
    root().join("engines/godot")
}

/// `cargo SUBCOMMAND` on the addon's crate, which is outside the workspace.
pub(crate) fn cargo_on_crate(subcommand: &str) -> Command {
    let mut cargo = cargo(subcommand);
    cargo.args(["--manifest-path", "crates/godot/Cargo.toml", "--target-dir"]).arg(builds());
    cargo
}

pub(crate) fn builds() -> PathBuf {
    target().join("godot")
}

/// Puts a built library where the addon of `project` looks for it.
pub(crate) fn install(built: &Path, platform: &Platform, project: &Path) -> Result<()> {
    let folder = project.join("addons/gemfall/bin").join(platform.name);
    empty_folder(&folder)?;
    copy_into(&built.join(platform.shared(LIBRARY)), &folder)
}

pub(crate) fn test() -> Result<()> {
    godot(&project())?;
    cargo("fmt --check --manifest-path crates/godot/Cargo.toml").run()?;
    cargo_on_crate("build").run()?;
    install(&builds().join("debug"), Platform::own()?, &project())?;
    let printed = script(&project(), "tests/win.gd")?.read()?;
    eprintln!("{printed}");
    ensure!(printed.ends_with(PASSED), "the script did not come to its end");
    Ok(())
}

/// Imports a project as the editor does on opening it, and gives the command that runs one of its scripts.
pub(crate) fn script(project: &Path, name: &str) -> Result<Command> {
    let import = || godot(project)?.arg("--import").read();
    // Headless Godot 4.6 can abort in a new project's first import. A second one must succeed.
    import().or_else(|_| import())?;
    let mut run = godot(project)?;
    run.args(["--fixed-fps", "20", "--quit-after", "100000", "--script", name]);
    Ok(run)
}

fn godot(project: &Path) -> Result<Command> {
    let program = env::var_os("GODOT").map(PathBuf::from).or_else(|| find_program("godot"));
    let mut godot = command(program.context("Godot is missing: install 4.6 or later, or set GODOT")?);
    godot.args(["--headless", "--path"]).arg(project);
    Ok(godot)
}
