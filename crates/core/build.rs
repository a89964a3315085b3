//! Lists the files under `levels/` for the `builtin` module, and notes a build for the smallest size.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=levels");
    println!("cargo::rustc-check-cfg=cfg(smallest)");
    println!("cargo::rerun-if-env-changed=GEMFALL_ONE_KERNEL");
    // The same build compiles several times as quickly, which helps with work on anything but speed.
    let is_asked_for =
        env::var_os("GEMFALL_ONE_KERNEL").is_some() && env::var("PROFILE").is_ok_and(|it| it == "debug");
    if is_asked_for || env::var("OPT_LEVEL").is_ok_and(|level| level == "z") {
        println!("cargo::rustc-cfg=smallest");
    }
    let mut names = Vec::new();
    gather(Path::new("levels"), "", &mut names)?;
    names.sort();
    let entry = |name: &String| {
        let path = format!("/levels/{name}.toml");
        format!("({name:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))),\n")
    };
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    fs::write(out.join("levels.rs"), format!("&[\n{}]", names.iter().map(entry).collect::<String>()))
}

fn gather(folder: &Path, prefix: &str, names: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
        if entry.path().is_dir() {
            gather(&entry.path(), &format!("{name}/"), names)?;
        } else if let Some(name) = name.strip_suffix(".toml") {
            names.push(name.to_owned());
        }
    }
    Ok(())
}
