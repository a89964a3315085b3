//! Lists the files of the built page, for the server to embed.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// Says what the page was built from, and is no part of it.
const STAMP: &str = "stamp.txt";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=page");
    let mut names = Vec::new();
    gather(Path::new("page"), "", &mut names)?;
    names.retain(|name| name != STAMP);
    names.sort();
    let entry = |name: &String| {
        let path = format!("/page/{name}");
        format!("({name:?}, include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))),\n")
    };
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    fs::write(out.join("page.rs"), format!("&[\n{}]", names.iter().map(entry).collect::<String>()))
}

fn gather(folder: &Path, prefix: &str, names: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
        if entry.path().is_dir() {
            gather(&entry.path(), &format!("{name}/"), names)?;
        } else {
            names.push(name);
        }
    }
    Ok(())
}
