"""The examples in the manual and in the docstrings are true."""

import ast
import doctest
import inspect
import re
import subprocess
import sys
from pathlib import Path

import pytest

import gemfall
from gemfall import _native
from levels import ROOT

# A block of Python, and the block that shows its output, if one follows.
EXAMPLE = re.compile(r"```python\n(.*?)```\n(?:\n```text\n(.*?)```)?", re.DOTALL)


@pytest.mark.parametrize(
    "page", ["README.md", "docs/python.md", "docs/gymnasium.md", "crates/python/README.md"]
)
def test_a_pages_examples_print_what_it_shows(page, folder):
    examples = EXAMPLE.findall((ROOT / page).read_text(encoding="utf-8"))
    assert examples
    (folder / "page.py").write_text("\n".join(guarded(code) for code, _ in examples), encoding="utf-8")
    done = subprocess.run([sys.executable, "page.py"], capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stderr
    assert done.stdout == "".join(output for _, output in examples)


def guarded(code):
    """A cluster's workers import the script, and must not run its examples again."""
    return f"if __name__ == '__main__':\n    exec({code!r})"


def test_the_packages_example():
    assert doctest.testmod(gemfall) == (0, 4)


def test_the_stub_shows_editors_the_real_docstrings():
    stub = ast.parse(Path(gemfall.__file__).with_name("_native.pyi").read_text(encoding="utf-8"))
    public = [
        node for node in stub.body if getattr(node, "name", None) in {"Level", "Game", "builtin_levels"}
    ]
    assert len(public) == 3
    for node in public:
        thing = getattr(_native, node.name)
        assert ast.get_docstring(node) == inspect.getdoc(thing)
        for member in node.body:
            if isinstance(member, ast.FunctionDef) and not member.name.startswith("_"):
                assert ast.get_docstring(member) == inspect.getdoc(getattr(thing, member.name)) is not None
