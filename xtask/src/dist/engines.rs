//! The packages for C, Unity and .NET, and Godot.
//!
//! Each keeps its libraries in a folder for each platform, so those of several machines merge by copying.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use sha2::{Digest, Sha256};

use crate::engines::platform::Platform;
use crate::engines::{c, csharp, godot};
use crate::files::{LICENCES, copy_into, empty_folder, root, target, write};
use crate::shell::{Run, cargo, command};
use crate::tools::path_remapping;

pub(super) const PACKAGES: [&str; 3] = ["gemfall-c", "org.gemfall.engine", "gemfall-godot"];

pub(super) fn folder() -> PathBuf {
    target().join("dist/engines")
}

/// Builds them for a Rust target, or for this machine.
pub(crate) fn build(rust_target: Option<&str>) -> Result<()> {
    let platform = rust_target.map_or_else(Platform::own, Platform::of)?;
    let mut flags = path_remapping()?;
    match platform.system() {
        // Or a program would look for the library where it was built.
        "osx" | "ios" => {
            flags += &format!("\x1f-Clink-arg=-Wl,-install_name,@rpath/{}", platform.shared(c::LIBRARY))
        }
        // Newer devices have pages of 16 kB.
        "android" => flags += "\x1f-Clink-arg=-Wl,-z,max-page-size=16384",
        _ => {}
    }
    let release = ["--release", "--target", platform.target];
    cargo("build --package gemfall-c").args(release).env("CARGO_ENCODED_RUSTFLAGS", &flags).run()?;
    let flags = flags.replace(c::LIBRARY, godot::LIBRARY);
    godot::cargo_on_crate("build").args(release).env("CARGO_ENCODED_RUSTFLAGS", flags).run()?;

    let built = |builds: PathBuf| builds.join(platform.target).join("release");
    empty_folder(&folder())?;
    let [for_c, for_csharp, for_godot] = PACKAGES.map(|name| folder().join(name));
    package_c(&built(target()), platform, &for_c)?;
    package_csharp(&built(target()), platform, &for_csharp)?;
    package_godot(&built(godot::builds()), platform, &for_godot)?;
    for name in PACKAGES {
        let archive = format!("{name}-{}.tar.gz", platform.name);
        command("tar").args(["-czf", &archive, name]).current_dir(folder()).run()?;
    }
    eprintln!("Built {}", folder().display());
    Ok(())
}

fn start(package: &Path, from: &Path, parts: &[&str]) -> Result<()> {
    empty_folder(package)?;
    let parts = parts.iter().map(|part| from.join(part)).chain(LICENCES.map(|name| root().join(name)));
    parts.into_iter().try_for_each(|part| copy_into(&part, package))
}

fn package_c(built: &Path, platform: &Platform, package: &Path) -> Result<()> {
    start(package, &root().join("crates/c"), &["README.md", "include", "examples"])?;
    let libraries = package.join("lib").join(platform.name);
    empty_folder(&libraries)?;
    let names = platform.for_linking(c::LIBRARY).into_iter().chain([platform.shared(c::LIBRARY)]);
    names.into_iter().try_for_each(|name| copy_into(&built.join(name), &libraries))
}

fn package_csharp(built: &Path, platform: &Platform, package: &Path) -> Result<()> {
    start(package, &csharp::package(), &["README.md", "package.json", "Runtime", "Samples~", "DotNet~"])?;
    let plugins = package.join("Runtime/Plugins").join(platform.name);
    empty_folder(&plugins)?;
    // On iOS, Unity links a plugin into the program.
    let is_static = platform.system() == "ios";
    let name =
        if is_static { platform.for_linking(c::LIBRARY).remove(0) } else { platform.shared(c::LIBRARY) };
    copy_into(&built.join(&name), &plugins)?;
    write(&plugins.join(name + ".meta"), plugin_settings(platform))
}

/// Tells Unity which platform a library is for, since several have one name.
fn plugin_settings(platform: &Platform) -> String {
    let (group, target, cpu, editor) = platform.unity;
    let entry = |first: String, enabled: u8, settings: String| {
        format!(
            "  - first:\n      {first}\n    second:\n      enabled: {enabled}\n      settings: {{{settings}}}\n"
        )
    };
    let guid: String = Sha256::digest(platform.name)[..16].iter().map(|byte| format!("{byte:02x}")).collect();
    let entries = [
        entry("Any:".to_owned(), 0, String::new()),
        entry(
            "Editor: Editor".to_owned(),
            editor.is_some().into(),
            format!("CPU: {cpu}, OS: {}", editor.unwrap_or("AnyOS")),
        ),
        entry(format!("{group}: {target}"), 1, format!("CPU: {cpu}")),
    ];
    format!(
        "fileFormatVersion: 2\nguid: {guid}\nPluginImporter:\n  serializedVersion: 2\n  platformData:\n{}",
        entries.concat()
    )
}

fn package_godot(built: &Path, platform: &Platform, package: &Path) -> Result<()> {
    start(package, &godot::project(), &["README.md", "project.godot", "addons", "demo"])?;
    let addon = package.join("addons/gemfall");
    // The tests leave an unoptimised library there.
    if addon.join("bin").exists() {
        fs::remove_dir_all(addon.join("bin"))?;
    }
    LICENCES.iter().try_for_each(|name| copy_into(&root().join(name), &addon))?;
    godot::install(built, platform, package)
}
