//! `cargo xtask web`: the page that the binary embeds, and the stamp that says what it was built from.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};

use crate::files::{read, root, write};
use crate::shell::{Run, command};
use crate::tools::{install_node_modules, npm};
use crate::wasm::{self, Profile};

/// The file in the built page that holds the hash of its sources.
pub(crate) const STAMP: &str = "stamp.txt";

/// What the page is built from besides `Cargo.lock`, as Git pathspecs.
const SOURCES: &[&str] = &[
    "Cargo.toml",
    "crates/controller",
    "crates/core",
    "crates/search",
    "crates/wasm",
    "web",
    "xtask/src/shrink",
    "xtask/src/wasm.rs",
    ":(exclude,glob)**/tests/**",
    ":(exclude,glob)**/test/**",
    ":(exclude,glob)**/example/**",
    ":(exclude,glob)**/examples/**",
    ":(exclude,glob)**/*.md",
    ":(exclude,glob)**/LICENSE-*",
];

/// Where the page is built.
pub(crate) fn page() -> PathBuf {
    root().join("crates/cli/page")
}

/// Builds the npm package, then the page.
pub(crate) fn build(profile: Profile) -> Result<()> {
    wasm::build(profile)?;
    install_node_modules()?;
    npm("run build -- --emptyOutDir --outDir")?.arg(page()).run()?;
    let stamp = match profile {
        Profile::Release => hash_sources()?,
        // Never matches, so that a quick build cannot ship.
        Profile::Dev => "dev".to_owned(),
    };
    write(&page().join(STAMP), stamp + "\n")
}

/// Fails unless the page was built from the sources as they are now.
pub(crate) fn check_stamp() -> Result<()> {
    ensure!(is_fresh()?, "crates/cli/page is stale: run `cargo xtask web` and commit the result");
    Ok(())
}

/// Builds the npm package as it ships, and the page too if it is stale.
pub(crate) fn refresh() -> Result<()> {
    if is_fresh()? {
        wasm::build(Profile::Release)?;
        install_node_modules()
    } else {
        eprintln!("The page is stale, so it is rebuilt. Commit crates/cli/page with your change.");
        build(Profile::Release)
    }
}

fn is_fresh() -> Result<bool> {
    let stamp = read(&page().join(STAMP)).unwrap_or_default();
    Ok(stamp.trim_ascii() == hash_sources()?.as_bytes())
}

fn hash_sources() -> Result<String> {
    let listed = command("git")
        .args(["ls-files", "-z", "--cached", "--others", "--exclude-standard", "--"])
        .args(SOURCES)
        .read()
        .context("the page's sources are listed by Git, so it must be built in a clone")?;
    let mut names: Vec<&str> = listed.split('\0').filter(|name| root().join(name).is_file()).collect();
    // Counted whether or not Git knows of it yet, so that committing it does not change the stamp.
    names.push("Cargo.lock");
    names.sort_unstable();
    names.dedup();

    let mut hash = Sha256::new();
    for name in names {
        let mut bytes = read(&root().join(name))?;
        // A checkout with CRLF line ends has the same stamp.
        bytes.retain(|&byte| byte != b'\r');
        hash.update(format!("{name}\0{}\0", bytes.len()));
        hash.update(bytes);
    }
    Ok(format!("{:x}", hash.finalize()))
}
