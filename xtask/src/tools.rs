//! Finding the tools that a build needs, and getting the ones that are missing.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail};

use crate::files::{root, target};
use crate::shell::{Run, cargo, command, find_program};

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
    if apt_install(&["chromium", "fonts-dejavu-core", "fonts-liberation", "fonts-noto-core"]).context(missing)? {
        return find().map(Some).context(missing);
    }
    npm("exec -- playwright install chromium")?.run().context(missing)?;
    Ok(None)
}
