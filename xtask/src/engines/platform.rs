//! The platforms that the native libraries are built for.

use anyhow::{Context, Result};

use crate::shell::{Run, command};

pub(crate) struct Platform {
    /// Rust's name for it.
    pub(crate) target: &'static str,
    /// Its folder in a package, which is .NET's name for it.
    pub(crate) name: &'static str,
    /// Unity's group, target, processor and, where the editor runs on it, system.
    pub(crate) unity: (&'static str, &'static str, &'static str, Option<&'static str>),
}

#[rustfmt::skip]
const PLATFORMS: &[Platform] = &[
    Platform { target: "x86_64-unknown-linux-gnu", name: "linux-x64", unity: ("Standalone", "Linux64", "x86_64", Some("Linux")) },
    Platform { target: "x86_64-pc-windows-msvc", name: "win-x64", unity: ("Standalone", "Win64", "x86_64", Some("Windows")) },
    Platform { target: "aarch64-apple-darwin", name: "osx-arm64", unity: ("Standalone", "OSXUniversal", "ARM64", Some("OSX")) },
    Platform { target: "x86_64-apple-darwin", name: "osx-x64", unity: ("Standalone", "OSXUniversal", "x86_64", Some("OSX")) },
    Platform { target: "aarch64-linux-android", name: "android-arm64", unity: ("Android", "Android", "ARM64", None) },
    Platform { target: "aarch64-apple-ios", name: "ios-arm64", unity: ("iPhone", "iOS", "ARM64", None) },
];

impl Platform {
    pub(crate) fn of(target: &str) -> Result<&'static Platform> {
        let known: Vec<&str> = PLATFORMS.iter().map(|platform| platform.target).collect();
        let found = PLATFORMS.iter().find(|platform| platform.target == target);
        found.with_context(|| {
            format!("there are no packages for {target}; the targets are {}", known.join(", "))
        })
    }

    /// The platform of this machine.
    pub(crate) fn own() -> Result<&'static Platform> {
        Platform::of(&command("rustc").args(["--print", "host-tuple"]).read()?)
    }

    /// The file of a shared library.
    pub(crate) fn shared(&self, library: &str) -> String {
        match self.system() {
            "win" => format!("{library}.dll"),
            "osx" | "ios" => format!("lib{library}.dylib"),
            _ => format!("lib{library}.so"),
        }
    }

    /// The files that a linker needs: the static library, and on Windows the shared one's list of imports.
    pub(crate) fn for_linking(&self, library: &str) -> Vec<String> {
        match self.system() {
            "win" => vec![format!("{library}.lib"), format!("{library}.dll.lib")],
            _ => vec![format!("lib{library}.a")],
        }
    }

    /// `linux`, `win`, `osx`, `android` or `ios`.
    pub(crate) fn system(&self) -> &'static str {
        self.name.split('-').next().unwrap_or_default()
    }
}
