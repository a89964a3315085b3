//! Virtual environments for the Python package's tests, builds and benchmark.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::files::{empty_folder, find, read, root, target, write};
use crate::shell::{Run, cargo, command, find_program};
use crate::tools::path_remapping;

/// A Python virtual environment.
pub(crate) struct Venv(PathBuf);

impl Venv {
    /// A new environment that holds only pip.
    pub(crate) fn create(folder: &Path) -> Result<Venv> {
        let mut create = command(interpreter()?);
        let created = create.args(["-m", "venv", "--clear"]).arg(folder).run();
        created
            .context("Python cannot make a virtual environment (on Debian: `apt install python3-venv`)")?;
        Ok(Venv(folder.to_owned()))
    }

    /// The environment in `target/` that holds `crates/python/requirements/NAME.txt`.
    pub(crate) fn with_requirements(name: &str) -> Result<Venv> {
        let requirements = root().join(format!("crates/python/requirements/{name}.txt"));
        let wanted = read(&requirements)?;
        let venv = Venv(target().join(format!("python-{name}")));
        let installed = venv.0.join("requirements.txt");
        if !venv.program("python").exists() || read(&installed).ok().as_ref() != Some(&wanted) {
            Venv::create(&venv.0)?.module("pip install --quiet --requirement").arg(requirements).run()?;
            write(&installed, wanted)?;
        }
        Ok(venv)
    }

    pub(crate) fn python(&self) -> Command {
        let mut python = command(self.program("python"));
        python.env("VIRTUAL_ENV", &self.0).env_remove("CONDA_PREFIX");
        python
    }

    /// `python -m` with arguments that hold no spaces.
    pub(crate) fn module(&self, args: &str) -> Command {
        let mut python = self.python();
        python.arg("-m").args(args.split_whitespace());
        python
    }

    fn program(&self, name: &str) -> PathBuf {
        self.0.join(if cfg!(windows) { "Scripts" } else { "bin" }).join(format!("{name}{EXE_SUFFIX}"))
    }
}

/// The Python that environments are made from.
pub(crate) fn interpreter() -> Result<PathBuf> {
    std::env::var_os("PYTHON")
        .map(PathBuf::from)
        .or_else(|| find_program("python3"))
        .or_else(|| find_program("python"))
        .context("Python is missing: install Python 3.11 or later (https://www.python.org), or set PYTHON")
}

/// Builds the source distribution and a wheel into `folder`, and returns the wheel.
///
/// The wheel is built from the source distribution, which shows that to be whole.
pub(crate) fn build_wheel(folder: &Path) -> Result<PathBuf> {
    // A folder of its own, since other flags would make every other release build start afresh.
    let builds = target().join("wheel-build");
    // The unpacked sources carry a fixed old date, so Cargo would take any earlier build for theirs.
    let mut clean = cargo("clean --quiet --release -p gemfall-core -p gemfall-search -p gemfall-python");
    clean.env("CARGO_TARGET_DIR", &builds).run()?;

    empty_folder(folder)?;
    let mut build = Venv::with_requirements("test")?.module("maturin build --release --sdist --strip --out");
    build
        .arg(folder)
        .env("CARGO_TARGET_DIR", builds)
        .env("CARGO_ENCODED_RUSTFLAGS", path_remapping()?)
        .run()?;
    find(folder, ".whl")
}

/// Times the Gymnasium environments beside tile-match-gym. Returns what `benchmark.py` prints.
pub(crate) fn benchmark() -> Result<serde_json::Value> {
    let wheel = build_wheel(&target().join("bench-wheel"))?;
    let venv = Venv::with_requirements("bench")?;
    venv.module("pip install --quiet --force-reinstall --no-deps").arg(wheel).run()?;
    let printed = venv.python().arg("crates/python/benchmark.py").read()?;
    serde_json::from_str(&printed).context("the Python benchmark printed no JSON")
}
