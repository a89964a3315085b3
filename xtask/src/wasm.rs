//! `cargo xtask wasm`: the npm package.

use std::path::PathBuf;

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

use crate::files::{empty_folder, read, root, target, write};
use crate::shell::{Run, cargo};
use crate::shrink::{order, panics};
use crate::tools::{WASM_TARGET, path_remapping, wasm_rustc};

/// Whether to build quickly, or to build what ships.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Profile {
    Dev,
    Release,
}

/// The npm package.
pub(crate) fn package() -> PathBuf {
    root().join("crates/wasm/pkg")
}

/// Each module's name, features and Cargo profile. The page starts with the lean one, and fetches the other
/// only to search.
const MODULES: [(&str, &str, &str); 2] = [("gemfall", "full", "wasm"), ("lean", "", "wasm-lean")];

/// Builds the generated part of the npm package, `dist/`.
pub(crate) fn build(profile: Profile) -> Result<()> {
    let mut modules = Vec::new();
    for (name, features, shipped) in MODULES {
        let bindings = Bindgen::new()
            .input_path(compile(profile, features, shipped)?)
            .out_name(name)
            .web(true)?
            .typescript(true)
            .omit_default_module_path(false)
            .remove_name_section(profile == Profile::Release)
            .remove_producers_section(true)
            .generate_output();
        let mut bindings = bindings.context("cannot generate the JavaScript bindings")?;
        if name == "lean" && profile == Profile::Release {
            panics::trap(bindings.wasm_mut())?;
        }
        modules.push(bindings);
    }

    let generated = package().join("dist");
    empty_folder(&generated)?;
    modules.iter_mut().try_for_each(|bindings| bindings.emit(&generated))?;
    if profile == Profile::Release {
        let lean = generated.join("lean_bg.wasm");
        write(&lean, order::for_compression(&read(&lean)?)?)?;
    }
    eprintln!("Built {}", generated.display());
    Ok(())
}

fn compile(profile: Profile, features: &str, shipped: &str) -> Result<PathBuf> {
    // A folder of its own, since the compiler may not be the one that builds everything else.
    let target = target().join("wasm-build");
    let mut build = cargo("build --package gemfall-wasm --lib --no-default-features");
    build.args(["--features", features, "--target", WASM_TARGET, "--target-dir"]).arg(&target);
    build.env("RUSTC", wasm_rustc()?);
    let folder = match profile {
        Profile::Dev => {
            build.env("CARGO_PROFILE_DEV_DEBUG", "false");
            "debug"
        }
        Profile::Release => {
            build.args(["--profile", shipped]).env("CARGO_ENCODED_RUSTFLAGS", path_remapping()?);
            shipped
        }
    };
    build.run()?;
    Ok(target.join(WASM_TARGET).join(folder).join("gemfall_wasm.wasm"))
}
