import json
import os
import subprocess
from pathlib import Path

import pytest

from levels import EVEN, ROOT


class CommandLine:
    """The `gemfall` binary, which the package must agree with."""

    def __init__(self, binary):
        self.binary = binary

    def run(self, *arguments, text=""):
        command = [self.binary, *map(str, arguments)]
        return subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=False)

    def json(self, *arguments, text=""):
        done = self.run(*arguments, "--json", text=text)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)


@pytest.fixture(scope="session")
def cli():
    binary = Path(os.environ.get("GEMFALL_BIN", ROOT / "target/debug/gemfall")).resolve()
    assert binary.exists(), "build the command line first, or run `cargo xtask test python`"
    return CommandLine(binary)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty folder, which is also the current one."""
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def studio(folder):
    """Twelve levels with targets, an old version with every other one harder, and made-up results."""
    for name, step in {"old": 2, "new": 0}.items():
        (folder / name).mkdir()
        for number in range(1, 13):
            level = EVEN.replace("= 8", f"= {3 + number - number % 2 * step}")
            (folder / name / f"{number}.toml").write_text(level + 'meta.target = "random 30-70%"\n')
    rows = "".join(f"{number};100;{8 * number}\n" for number in range(1, 13))
    (folder / "results.csv").write_text("Level;Attempts;Wins\n" + rows)
    return folder
