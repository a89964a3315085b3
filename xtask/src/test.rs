//! `cargo xtask test`: every formatter, linter, type checker and test.

use std::cell::OnceCell;
use std::env::consts::EXE_SUFFIX;
use std::path::PathBuf;
use std::process::Command;
use std::time::Instant;

use anyhow::{Result, anyhow, bail, ensure};

use crate::files::target;
use crate::python::{Venv, interpreter};
use crate::shell::{Run, cargo};
use crate::tools::{chromium, firefox, install_component, npm};
use crate::{engines, web};

type Suite = fn(&Builds) -> Result<()>;

const SUITES: &[(&str, Suite)] = &[
    ("rustfmt", rustfmt),
    ("biome", biome),
    ("tsc", tsc),
    ("ruff", ruff),
    ("clippy", clippy),
    ("features", features),
    ("rustdoc", rustdoc),
    ("released", released),
    ("rust", rust),
    ("node", node),
    ("python", python),
    ("browser", browser),
    ("c", |_| engines::c::test()),
    ("csharp", |_| engines::csharp::test()),
    ("arm", |_| engines::c::test_on_arm()),
    ("godot", |_| engines::godot::test()),
];

/// These need large tools and long builds, so they run only when they are named.
const ON_REQUEST: [&str; 2] = ["arm", "godot"];

/// The packages that `cargo test` covers. The bindings for Python are tested from Python.
const TESTED: &str = "--workspace --exclude gemfall-python --exclude xtask";

/// Runs the named suites, or all. One that fails does not stop the others.
pub(crate) fn run(names: &[&str]) -> Result<()> {
    let known: Vec<&str> = SUITES.iter().map(|&(name, _)| name).collect();
    if let Some(unknown) = names.iter().find(|name| !known.contains(name)) {
        bail!("there is no suite {unknown:?}; the suites are {}", known.join(", "));
    }

    let is_wanted = |name| if names.is_empty() { !ON_REQUEST.contains(name) } else { names.contains(name) };
    let builds = Builds::default();
    let mut summary = String::new();
    let mut failed = Vec::new();
    for &(name, suite) in SUITES.iter().filter(|(name, _)| is_wanted(name)) {
        eprintln!("\n==== {name} ====");
        let start = Instant::now();
        let outcome = match suite(&builds) {
            Ok(()) => "passed".to_owned(),
            Err(error) => {
                failed.push(name);
                format!("FAILED: {error:#}")
            }
        };
        let line = format!("{name:<9}{:>5} s  {outcome}\n", start.elapsed().as_secs());
        eprint!("{line}");
        summary += &line;
    }
    if names.is_empty() {
        summary += &format!("Not run, unless named: {}\n", ON_REQUEST.join(", "));
    }
    eprint!("\n==== summary ====\n{summary}");
    ensure!(
        failed.is_empty(),
        "some suites failed; run them again with `cargo xtask test {}`",
        failed.join(" ")
    );
    Ok(())
}

/// What several suites need. Each is built when the first of them asks.
#[derive(Default)]
struct Builds {
    page: OnceCell<Result<()>>,
    binary: OnceCell<Result<()>>,
}

impl Builds {
    /// The npm package, the page's packages and a fresh page.
    fn page(&self) -> Result<()> {
        once(&self.page, web::refresh)
    }

    /// The `gemfall` binary with a fresh page in it, built with the features that the Rust tests use.
    fn binary(&self) -> Result<PathBuf> {
        self.page()?;
        once(&self.binary, || cargo("build --bins --tests").args(TESTED.split(' ')).run())?;
        Ok(target().join(format!("debug/gemfall{EXE_SUFFIX}")))
    }
}

fn once(cell: &OnceCell<Result<()>>, build: impl FnOnce() -> Result<()>) -> Result<()> {
    cell.get_or_init(build).as_ref().copied().map_err(|error| anyhow!("{error:#}"))
}

/// Runs every command, so that one run shows all that is wrong.
fn run_all(commands: impl IntoIterator<Item = Command>) -> Result<()> {
    let errors = commands.into_iter().filter_map(|mut command| command.run().err());
    let errors: Vec<String> = errors.map(|error| format!("{error:#}")).collect();
    ensure!(errors.is_empty(), errors.join("; "));
    Ok(())
}

fn rustfmt(_: &Builds) -> Result<()> {
    install_component("rustfmt", "fmt")?;
    run_all([cargo("fmt --all --check"), cargo("fmt --check --manifest-path fuzz/Cargo.toml")])
}

fn biome(builds: &Builds) -> Result<()> {
    builds.page()?;
    npm("run lint")?.run()
}

fn tsc(builds: &Builds) -> Result<()> {
    builds.page()?;
    npm("run typecheck")?.run()
}

fn ruff(_: &Builds) -> Result<()> {
    let venv = Venv::with_requirements("test")?;
    run_all([venv.module("ruff format --check"), venv.module("ruff check")])
}

fn clippy(_: &Builds) -> Result<()> {
    install_component("clippy", "clippy")?;
    let mut workspace = cargo("clippy --workspace --all-targets --all-features -- -D warnings");
    workspace.env("PYO3_PYTHON", interpreter()?);
    let mut fuzz = cargo("clippy --manifest-path fuzz/Cargo.toml -- -D warnings");
    // Nothing is linked, so any path will do to keep libFuzzer's C++ from being compiled.
    fuzz.env("CUSTOM_LIBFUZZER_PATH", "unused/libfuzzer.a").env("CARGO_TARGET_DIR", target());
    run_all([workspace, fuzz])
}

/// The libraries must build with any choice of features. `clippy` covers all of them at once.
fn features(_: &Builds) -> Result<()> {
    install_component("clippy", "clippy")?;
    let choices: [(&str, &[&str]); 4] = [
        ("core", &["", "toml", "builtin", "serde", "schema", "builtin,serde"]),
        ("search", &["", "threads", "schema"]),
        ("controller", &["", "serde", "schema"]),
        ("wasm", &["", "full"]),
    ];
    let clippy = |name: &str, features: &str| {
        cargo(&format!("clippy -p gemfall-{name} --no-default-features --features={features} -- -D warnings"))
    };
    run_all(choices.iter().flat_map(|(name, choices)| choices.iter().map(move |each| clippy(name, each))))
}

fn rustdoc(_: &Builds) -> Result<()> {
    let mut doc = cargo("doc --no-deps --all-features --lib");
    doc.args(TESTED.split(' ')).env("RUSTDOCFLAGS", "-D warnings").run()
}

/// Programs written against the releases must still pass their compilers.
fn released(builds: &Builds) -> Result<()> {
    builds.page()?;
    run_all([
        cargo("check -p gemfall-released --all-features"),
        Venv::with_requirements("test")?.module("mypy released/python"),
        npm("exec -- tsc -p ../released/javascript")?,
    ])
}

fn rust(builds: &Builds) -> Result<()> {
    builds.binary()?;
    cargo("test --no-fail-fast").args(TESTED.split(' ')).run()
}

fn node(builds: &Builds) -> Result<()> {
    npm("run test:package")?.env("GEMFALL_BIN", builds.binary()?).run()
}

fn python(builds: &Builds) -> Result<()> {
    let venv = Venv::with_requirements("test")?;
    venv.module("maturin develop").run()?;
    let mut pytest = venv.module("pytest");
    pytest.env("GEMFALL_BIN", builds.binary()?);
    run_all([venv.module("mypy"), venv.module("mypy.stubtest gemfall._native"), pytest])
}

fn browser(builds: &Builds) -> Result<()> {
    let mut playwright = npm("test")?;
    playwright.env("GEMFALL_BIN", builds.binary()?);
    playwright.envs(chromium()?.map(|path| ("CHROMIUM", path))).env("FIREFOX", firefox()?).run()
}
