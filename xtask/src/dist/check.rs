//! `cargo xtask dist --check`: installs Gemfall in each way that a user can, outside the checkout.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsStr;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{self, ChildStdout, Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use super::contents::{contents, untar};
use super::{BINARY, BINDINGS, LIBRARIES, VERSION, check_engines as engines, dist, packaged_crates};
use crate::files::{empty_folder, find, list, read, root, target, write};
use crate::python::Venv;
use crate::shell::{Run, cargo, command};
use crate::tools::npm;
use crate::web;

const SOLVE_IN_PYTHON: &str = "import json, gemfall; print(json.dumps(gemfall.solve('jewel-match')))";
const SOLVE_IN_NODE: &str = r#"import { Level, solve } from "gemfall";
console.log(JSON.stringify(solve(Level.builtin("jewel-match"))));"#;

type Way = fn(&Path) -> Result<()>;

const WAYS: [(&str, Way); 6] = [
    ("contents", contents),
    ("packaged-crates", packaged),
    ("cargo-install-git", cargo_from_git),
    ("wheel", wheel),
    ("pip-install-git", pip_from_git),
    ("npm-tarball", tarball),
];

const ENGINES: [(&str, Way); 3] = [("c", engines::c), ("csharp", engines::csharp), ("godot", engines::godot)];

/// Tries every way. Those that use Git install the last commit.
pub(crate) fn check() -> Result<()> {
    try_each(WAYS.into_iter().chain(ENGINES))
}

pub(crate) fn check_engines() -> Result<()> {
    try_each(ENGINES)
}

fn try_each(ways: impl IntoIterator<Item = (&'static str, Way)>) -> Result<()> {
    let outside = env::temp_dir().join(format!("gemfall-dist-{}", process::id()));
    let mut summary = String::new();
    let mut all_passed = true;
    for (name, way) in ways {
        eprintln!("\n==== {name} ====");
        let folder = outside.join(name);
        let result = empty_folder(&folder).and_then(|()| way(&folder));
        all_passed &= result.is_ok();
        let outcome = result.map_or_else(|error| format!("FAILED: {error:#}"), |()| "passed".to_owned());
        summary += &format!("{name:<19}{outcome}\n");
    }
    eprint!("\n==== summary ====\n{summary}");
    ensure!(all_passed, "some installs failed; they are kept in {}", outside.display());
    Ok(fs::remove_dir_all(outside)?)
}

fn packaged(folder: &Path) -> Result<()> {
    let unpacked = |name: &str| folder.join(format!("{name}-{VERSION}"));
    for name in packaged_crates() {
        let archive = dist().join(format!("crates/{name}-{VERSION}.crate"));
        untar(&archive, folder)?;
    }
    // Nothing is in a registry yet, so each package is told where its siblings are.
    let patches =
        LIBRARIES.map(|name| format!("--config=patch.crates-io.{name}.path={}", json!(unpacked(name))));
    for name in BINDINGS {
        in_folder(cargo("check --quiet"), &unpacked(name)).args(&patches).run()?;
    }
    cargo_install(folder).arg("--path").arg(unpacked(BINARY)).args(&patches).run()?;
    check_binary(folder)
}

fn cargo_from_git(folder: &Path) -> Result<()> {
    cargo_install(folder).args(["--git", &checkout_url(), BINARY]).run()?;
    check_binary(folder)
}

fn wheel(folder: &Path) -> Result<()> {
    check_python(folder, find(&dist().join("python"), ".whl")?)
}

fn pip_from_git(folder: &Path) -> Result<()> {
    check_python(folder, format!("git+{}", checkout_url()))
}

fn tarball(folder: &Path) -> Result<()> {
    write(&folder.join("package.json"), "{}")?;
    npm("install --no-audit --no-fund")?.arg(find(&dist().join("npm"), ".tgz")?).current_dir(folder).run()?;
    write(&folder.join("solve.mjs"), SOLVE_IN_NODE)?;
    solves_jewel_match(command("node").arg("solve.mjs").current_dir(folder))
}

fn checkout_url() -> String {
    format!("file://{}", root().display())
}

/// Runs `command` in `folder`. All builds share one target folder, so libraries compile once.
fn in_folder(mut command: Command, folder: &Path) -> Command {
    command.current_dir(folder).env("CARGO_TARGET_DIR", target().join("install-build"));
    command
}

fn cargo_install(folder: &Path) -> Command {
    in_folder(cargo("install --root ."), folder)
}

fn check_python(folder: &Path, package: impl AsRef<OsStr>) -> Result<()> {
    let venv = Venv::create(&folder.join("venv"))?;
    in_folder(venv.module("pip install --quiet"), folder).arg(package).run()?;
    solves_jewel_match(venv.python().args(["-c", SOLVE_IN_PYTHON]).current_dir(folder))
}

fn solves_jewel_match(solve: &mut Command) -> Result<()> {
    let printed = solve.read()?;
    eprintln!("{printed}");
    let solution: Value = serde_json::from_str(&printed)?;
    let is_right = solution["routes"] == 1 && solution["route"] == json!(["10-11", "11-15", "5-6"]);
    ensure!(is_right, "that is not the one shortest route of Jewel Match");
    Ok(())
}

fn check_binary(folder: &Path) -> Result<()> {
    let gemfall = || in_folder(command(folder.join(format!("bin/gemfall{EXE_SUFFIX}"))), folder);
    solves_jewel_match(gemfall().args(["solve", "jewel-match", "--json"]))?;
    let mut server = gemfall().args(["play", "--port", "0", "--no-open"]).stdout(Stdio::piped()).spawn()?;
    let served = server.stdout.as_mut().context("the server has no output").and_then(serves_the_page);
    server.kill()?;
    server.wait()?;
    served
}

/// Fetches the page and all its assets from the address that the server prints.
fn serves_the_page(output: &mut ChildStdout) -> Result<()> {
    let port = BufReader::new(output).lines().map_while(Result::ok).find_map(|line| {
        let (_, rest) = line.split_once("http://127.0.0.1:")?;
        rest.split('/').next()?.parse::<u16>().ok()
    });
    let port = port.context("the server printed no address")?;
    let page = web::page();
    let files = [vec![page.join("index.html")], list(&page.join("assets"))?].concat();
    for file in &files {
        let path = file.strip_prefix(&page)?.to_string_lossy().replace('\\', "/");
        let mut stream = TcpStream::connect(("127.0.0.1", port))?;
        stream.write_all(format!("GET /{path} HTTP/1.0\r\nHost: 127.0.0.1:{port}\r\n\r\n").as_bytes())?;
        let mut answer = Vec::new();
        stream.read_to_end(&mut answer)?;
        ensure!(answer.ends_with(&read(file)?), "the server does not give {path} as it is in the checkout");
    }
    eprintln!("It serves the page and its {} assets.", files.len() - 1);
    Ok(())
}
