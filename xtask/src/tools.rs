//! Finding the tools that a build needs, and getting the ones that are missing.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::files::{root, target};
use crate::shell::{Run, cargo, command, find_program};

pub(crate) const WASM_TARGET: &str = "wasm32-unknown-unknown";

/// The compiler taken from conda-forge where rustup cannot add the wasm target.
const CONDA_RUST: &str = "1.96.0";

/// A `rustc` that can build for wasm.
pub(crate) fn wasm_rustc() -> Result<PathBuf> {
    rustc_for(WASM_TARGET, "wasm")
}

/// A `rustc` that can build for a target. `GEMFALL_NAME_RUSTC` chooses one.
pub(crate) fn rustc_for(rust_target: &str, name: &str) -> Result<PathBuf> {
    let variable = format!("GEMFALL_{}_RUSTC", name.to_uppercase());
    if let Some(rustc) = env::var_os(&variable) {
        return Ok(rustc.into());
    }
    let (own, toolchain) = (PathBuf::from("rustc"), format!("{name}-toolchain"));
    let fetched = target().join(&toolchain).join("bin/rustc");
    if let Some(rustc) = [&own, &fetched].into_iter().find(|rustc| has_target(rustc, rust_target)) {
        return Ok(rustc.clone());
    }
    eprintln!("Getting the {rust_target} target.");
    if command("rustup").args(["target", "add", rust_target]).run().is_ok() {
        return Ok(own);
    }
    let packages = [format!("rust={CONDA_RUST}"), format!("rust-std-{rust_target}={CONDA_RUST}")];
    conda_prefix(&toolchain, &packages, "bin/rustc").with_context(|| {
        format!(
            "the {rust_target} target is missing: run `rustup target add {rust_target}`, \
             or set {variable} to a rustc that has it"
        )
    })
}

fn has_target(rustc: &Path, rust_target: &str) -> bool {
    let libraries = command(rustc).args(["--print", "target-libdir", "--target", rust_target]).read();
    libraries.is_ok_and(|folder| Path::new(&folder).is_dir())
}

/// A program of conda-forge's packages, which are installed in a folder of `target/` unless it is there.
pub(crate) fn conda_prefix(folder: &str, packages: &[String], program: &str) -> Result<PathBuf> {
    let prefix = target().join(folder);
    if !prefix.join(program).exists() {
        let mut create =
            command(find_program("micromamba").context("there is no micromamba to get it with")?);
        create.args(["create", "--yes", "--quiet", "--channel", "conda-forge", "--prefix"]);
        create.arg(&prefix).args(packages).run()?;
    }
    Ok(prefix.join(program))
}

/// A program on the `PATH`. If it is missing, root gets it from these packages of Debian.
pub(crate) fn debian_program(name: &str, packages: &[&str]) -> Result<PathBuf> {
    let missing =
        || format!("{name} is missing: install it (on Debian: `apt install {}`)", packages.join(" "));
    if find_program(name).is_none() {
        apt_install(packages).with_context(missing)?;
    }
    find_program(name).with_context(missing)
}

/// The builder's own folders, each with the name that stands for it in what ships.
pub(crate) fn local_folders() -> Result<[(PathBuf, &'static str); 2]> {
    let cargo_home =
        env::var_os("CARGO_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cargo")));
    Ok([(root(), "gemfall"), (cargo_home.context("cannot find Cargo's home: set CARGO_HOME")?, "cargo")])
}

/// A value for `CARGO_ENCODED_RUSTFLAGS` that keeps those folders out of compiled code.
pub(crate) fn path_remapping() -> Result<String> {
    let flags = local_folders()?.map(|(from, to)| format!("--remap-path-prefix={}={to}", from.display()));
    Ok(flags.join("\x1f"))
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

/// Makes sure of a toolchain component, such as `rustfmt`, that gives `cargo SUBCOMMAND`.
pub(crate) fn install_component(component: &str, subcommand: &str) -> Result<()> {
    if cargo(subcommand).arg("--version").read().is_ok() {
        return Ok(());
    }
    let added = command("rustup").args(["component", "add", component]).run();
    added.with_context(|| format!("{component} is missing: run `rustup component add {component}`"))
}

/// Installs Debian packages, and returns whether this user can.
fn apt_install(packages: &[&str]) -> Result<bool> {
    if find_program("apt-get").is_none() || command("id").arg("-u").read()? != "0" {
        return Ok(false);
    }
    // One unreachable source fails the update, though the others may well have the packages.
    if let Err(error) = command("apt-get").args(["update", "-qq"]).run() {
        eprintln!("warning: {error}");
    }
    let mut install = command("apt-get");
    install.args(["install", "-qq", "--yes", "--no-install-recommends"]).args(packages);
    install.env("DEBIAN_FRONTEND", "noninteractive").read().map(|_| true)
}

/// A stock Firefox's path.
pub(crate) fn firefox() -> Result<PathBuf> {
    let find = || ["firefox-esr", "firefox"].into_iter().find_map(find_program);
    if let Some(firefox) = env::var_os("FIREFOX").map(PathBuf::from).or_else(find) {
        return Ok(firefox);
    }
    eprintln!("Getting Firefox.");
    let missing = "Firefox is missing: install it (on Debian: `apt install firefox-esr`), or set FIREFOX";
    apt_install(&["firefox-esr"]).context(missing)?;
    find().context(missing)
}

/// Chromium's path, or `None` where Playwright has a browser of its own.
pub(crate) fn chromium() -> Result<Option<PathBuf>> {
    let find = || ["chromium", "chromium-browser", "google-chrome"].into_iter().find_map(find_program);
    if let Some(chromium) = env::var_os("CHROMIUM").map(PathBuf::from).or_else(find) {
        return Ok(Some(chromium));
    }
    eprintln!("Getting Chromium.");
    let missing = "Chromium is missing: install it (on Debian: `apt install chromium`), or set CHROMIUM";
    if apt_install(&["chromium", "fonts-dejavu-core", "fonts-liberation", "fonts-noto-core"])
        .context(missing)?
    {
        return find().map(Some).context(missing);
    }
    npm("exec -- playwright install chromium")?.run().context(missing)?;
    Ok(None)
}
