//! Unpacks each package for game engines in an empty folder, and follows its page in the manual.

use std::env;
use std::path::Path;

use anyhow::{Context, Result};

use super::contents::{has_licences, has_readme, holds_no_local_path, untar};
use super::engines::{PACKAGES, folder};
use crate::engines::c::wins;
use crate::engines::platform::Platform;
use crate::engines::{csharp, godot};
use crate::files::{read, root, write};
use crate::shell::command;

pub(super) fn c(empty: &Path) -> Result<()> {
    unpack(PACKAGES[0], empty)?;
    let script = block("c", "sh")?.replace("linux-x64", Platform::own()?.name);
    wins(command("sh").args(["-ec", &script]).current_dir(empty))
}

pub(super) fn csharp(empty: &Path) -> Result<()> {
    unpack(PACKAGES[1], empty)?;
    write(&empty.join("nuget.config"), read(&root().join("engines/csharp/nuget.config"))?)?;
    write(&empty.join("Program.cs"), block("csharp", "csharp")?)?;
    // The page calls `dotnet` by name, wherever it was found.
    let dotnet = csharp::dotnet("")?;
    let home =
        Path::new(dotnet.get_program()).canonicalize()?.parent().context("dotnet has no folder")?.to_owned();
    let path = env::join_paths([home.clone()].into_iter().chain(env::split_paths(&env::var("PATH")?)))?;
    let mut shell = command("sh");
    shell.envs(dotnet.get_envs().filter_map(|(name, value)| Some((name, value?))));
    shell.env("PATH", path).env("DOTNET_ROOT", home).env("UseSharedCompilation", "false");
    wins(shell.env("MSBUILDDISABLENODEREUSE", "1").args(["-ec", &block("csharp", "sh")?]).current_dir(empty))
}

pub(super) fn godot(empty: &Path) -> Result<()> {
    unpack(PACKAGES[2], empty)?;
    let project = empty.join(PACKAGES[2]);
    write(&project.join("win.gd"), block("godot", "gdscript")?)?;
    wins(&mut godot::script(&project, "win.gd")?)
}

fn unpack(name: &str, empty: &Path) -> Result<()> {
    untar(&folder().join(format!("{name}-{}.tar.gz", Platform::own()?.name)), empty)?;
    let package = empty.join(name);
    has_licences(&package).and_then(|()| has_readme(&package)).and_then(|()| holds_no_local_path(&package))
}

/// The first example in this language on a page of the manual.
fn block(page: &str, language: &str) -> Result<String> {
    let text = String::from_utf8(read(&root().join(format!("docs/{page}.md")))?)?;
    let found = text.split("```").find_map(|block| block.strip_prefix(language)?.strip_prefix('\n'));
    Ok(found.with_context(|| format!("docs/{page}.md has no {language} example"))?.to_owned())
}
