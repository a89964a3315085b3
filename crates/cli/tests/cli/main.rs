//! The binary, run as a person or a script runs it.

mod check;
mod cookbook;
mod docs;
mod export;
mod generate;
mod levels;
mod lookup;
mod outputs;
mod playtest;
mod server;
mod solve;
mod status;
mod terminal;
mod vectors;
mod verify;
mod workshop;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

/// A file of the repository.
fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

/// A folder of its own to run commands in.
struct Folder(TempDir);

impl Folder {
    fn new() -> Folder {
        Folder(TempDir::new().unwrap())
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Folder {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
        self
    }

    /// `gemfall` with arguments as a shell would split them.
    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gemfall"));
        command.args(shlex::split(arguments).unwrap()).current_dir(&self.0);
        command.env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
        command
    }

    fn run(&self, arguments: &str) -> Outcome {
        Outcome::of(self.command(arguments), "")
    }
}

#[derive(Debug)]
struct Outcome {
    status: i32,
    out: String,
    err: String,
}

impl Outcome {
    fn of(command: Command, input: &str) -> Outcome {
        let output = assert_cmd::Command::from_std(command).write_stdin(input).output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Outcome { status: output.status.code().unwrap(), out, err }
    }

    #[track_caller]
    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }

    /// It ended with `status` and no result, and said `words`.
    #[track_caller]
    fn assert_fails(&self, status: i32, words: &str) {
        assert!(
            self.status == status && self.out.is_empty() && self.err.contains(words),
            "{words}: {self:?}"
        );
    }
}
