//! The suites `c` and `arm`.

use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};
use serde_json::Value;

use super::vectors;
use crate::files::{root, target};
use crate::shell::{Run, cargo, command};
use crate::tools::{debian_program, rustc_for};

pub(crate) const LIBRARY: &str = "gemfall_c";
/// What `examples/jewel_match.c` prints.
const EXAMPLE_ENDS: &str = "won";
/// Valgrind is slow, so it gets one vector in so many.
const SAMPLE_STEP: usize = 25;
const STRICT: [&str; 5] = ["-Wall", "-Wextra", "-Werror", "-pedantic", "-O1"];
const ARM: &str = "aarch64-unknown-linux-gnu";

/// The folder that holds the library, freshly built for tests.
pub(super) fn build() -> Result<PathBuf> {
    cargo("build --package gemfall-c").run()?;
    Ok(target().join("debug"))
}

pub(crate) fn test() -> Result<()> {
    let folder = build()?;
    let (cases, valgrind) = (vectors::all()?, debian_program("valgrind", &["valgrind"])?);
    let checked = |program: PathBuf| {
        let mut run = command(&valgrind);
        // Rust keeps a few tables for good, which are no leak.
        run.args([
            "--quiet",
            "--error-exitcode=1",
            "--leak-check=full",
            "--errors-for-leak-kinds=definite,indirect",
        ]);
        run.args(["--show-possibly-lost=no".as_ref(), program.as_os_str()]);
        run
    };
    let replay = link_shared("tests/replay.c", &folder)?;
    vectors::hold("C", &mut command(&replay), &cases)?;
    let sample: Vec<Value> = cases.into_iter().step_by(SAMPLE_STEP).collect();
    vectors::hold("C under valgrind", &mut checked(replay), &sample)?;
    checked(link_shared("tests/interface.c", &folder)?).run()?;

    let (source, example) = (source("examples/jewel_match.c"), folder.join("c-example"));
    compiler(&own_compiler(), &source, &example).args(static_library(&folder)).run()?;
    wins(&mut command(example))?;
    command("c++").args(STRICT).args(["-fsyntax-only", "-xc++", "-Icrates/c/include"]).arg(source).run()
}

/// The same vectors on 64-bit Arm, emulated.
pub(crate) fn test_on_arm() -> Result<()> {
    let cross = debian_program("aarch64-linux-gnu-gcc", &["gcc-aarch64-linux-gnu", "libc6-dev-arm64-cross"])?;
    let qemu = debian_program("qemu-aarch64", &["qemu-user"])?;
    // A folder of its own, since the compiler may not be the one that builds everything else.
    let builds = target().join("arm-build");
    let mut build = cargo("build --package gemfall-c --target");
    build.args([ARM, "--target-dir"]).arg(&builds).env("RUSTC", rustc_for(ARM, "arm")?);
    build
        .env("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER", &cross)
        .env_remove("GEMFALL_ONE_KERNEL")
        .run()?;

    let folder = builds.join(ARM).join("debug");
    let emulated = |name: &str| -> Result<Command> {
        let program = folder.join(format!("c-{name}"));
        compiler(&cross, &source(&format!("tests/{name}.c")), &program)
            .args(static_library(&folder))
            .run()?;
        let mut run = command(&qemu);
        run.args(["-L", "/usr/aarch64-linux-gnu"]).arg(program);
        Ok(run)
    };
    vectors::hold("C on Arm", &mut emulated("replay")?, &vectors::all()?)?;
    emulated("interface")?.run()
}

/// Compiles a program of `crates/c` against the shared library in `folder`.
pub(super) fn link_shared(name: &str, folder: &Path) -> Result<PathBuf> {
    let program = folder.join(format!("c-{}", name.trim_end_matches(".c").replace('/', "-")));
    let search = [format!("-L{}", folder.display()), format!("-Wl,-rpath,{}", folder.display())];
    compiler(&own_compiler(), &source(name), &program).args(search).arg(format!("-l{LIBRARY}")).run()?;
    Ok(program)
}

/// Runs an example that must end by saying that it won.
pub(crate) fn wins(example: &mut Command) -> Result<()> {
    let printed = example.read()?;
    eprintln!("{printed}");
    ensure!(printed.to_lowercase().ends_with(EXAMPLE_ENDS), "the example did not win Jewel Match");
    Ok(())
}

fn source(name: &str) -> PathBuf {
    root().join("crates/c").join(name)
}

fn own_compiler() -> PathBuf {
    env::var_os("CC").unwrap_or_else(|| "cc".into()).into()
}

fn compiler(compiler: &Path, source: &Path, program: &Path) -> Command {
    let mut compile = command(compiler);
    compile.args(STRICT).args(["-std=c99", "-Icrates/c/include"]).args([source, "-o".as_ref(), program]);
    compile
}

fn static_library(folder: &Path) -> impl Iterator<Item = impl AsRef<OsStr>> {
    [folder.join(format!("lib{LIBRARY}.a"))]
        .into_iter()
        .chain(["-lpthread", "-ldl", "-lm"].map(PathBuf::from))
}
