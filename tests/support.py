"""Sample failures, and the command line as a user runs it."""

import json
import os

import pytest
from click.testing import CliRunner

from bot.cli import main

REGISTRY = "/home/dev/.cargo/registry/src/registry.example-0123abcd"
NOTE = "note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace"
MATMUL = """=== Tensor Operation Error ===
  Operation: 'Matmul'
  Reason:
    1. The inner dimension of matmul should be the same, but got 3 and 4. Lhs shape [2, 3], rhs shape [4, 5]."""
NUMERIC = f"{REGISTRY}/burn-tensor-0.21.0/src/tensor/api/numeric.rs:915"
UNWRAP_NONE = "called `Option::unwrap()` on a `None` value"
UNWRAP_ERR = "called `Result::unwrap()` on an `Err` value: "


def skip_outside_ci(reason):
    """CI must not pass by skipping."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def panic(message, place=NUMERIC, thread="main"):
    return f"thread '{thread}' panicked at {place}:9:\n{message}\n{NOTE}\n"


def run(*arguments, stdin=None):
    return CliRunner().invoke(main, list(map(str, arguments)), input=stdin, catch_exceptions=False)


def ask(text):
    return json.loads(run("ask", "--json", stdin=text).stdout)


def first(text):
    return ask(text)["findings"][0]


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content)
    return folder


def manifest(name, version="0.21.0"):
    return f'[package]\nname = "{name}"\nversion = "{version}"\nedition = "2021"\n'


def line_of(source, code):
    return source[: source.index(code)].count("\n") + 1
