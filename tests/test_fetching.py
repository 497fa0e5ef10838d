"""Real Cargo fetches from a registry on loopback and from a local git repository."""

import hashlib
import io
import json
import os
import shutil
import sqlite3
import subprocess
import tarfile
import threading
from contextlib import closing
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from index.versions import releases
from tests.support import MATMUL, REGISTRY, UNWRAP_NONE, first, manifest, panic, run, write

CODE = "pub fn head(cells: Option<u8>) -> u8 {\n    cells.unwrap()\n}\n"
needs_cargo = pytest.mark.skipif(
    not shutil.which("cargo") and not os.getenv("CI"), reason="cargo is not installed"
)


class Registry(ThreadingHTTPServer):
    def __init__(self, folder):
        self.folder, self.requests = folder, []
        super().__init__(("127.0.0.1", 0), partial(Handler, directory=folder))
        self.url = f"http://127.0.0.1:{self.server_port}"
        write(folder, {"config.json": json.dumps({"dl": self.url + "/crates/{crate}-{version}"})})

    def publish(self, name, version, yanked=False):
        package = io.BytesIO()
        with tarfile.open(fileobj=package, mode="w:gz") as archive:
            files = {
                "Cargo.toml": manifest(name, version),
                "src/lib.rs": CODE,
                "build.rs": 'compile_error!("built");',
            }
            archive.add(write(self.folder / "source" / name, files), f"{name}-{version}")
        (self.folder / "crates").mkdir(exist_ok=True)
        (self.folder / f"crates/{name}-{version}").write_bytes(package.getvalue())
        entry = {"name": name, "vers": version, "deps": [], "features": {}, "yanked": yanked}
        entry["cksum"] = hashlib.sha256(package.getvalue()).hexdigest()
        write(self.folder, {f"{name[:2]}/{name[2:4]}/{name}": json.dumps(entry)})


class Handler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        self.server.requests.append(self.path)


@pytest.fixture
def registry(home, tmp_path, monkeypatch):
    with Registry(tmp_path / "registry") as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        mirror = f'[source.crates-io]\nreplace-with = "mirror"\n[source.mirror]\nregistry = "sparse+{server.url}/"\n'
        write(tmp_path / "cargo", {"config.toml": mirror + '[net]\nretry = 0\n[http]\nproxy = ""\n'})
        monkeypatch.delenv("BURNERR_OFFLINE")
        monkeypatch.setattr(
            releases, "listed", lambda: {("burn-ir", "0.21.0"): "0.21.0", ("burn-nn", "0.21.0"): "0.21.0"}
        )
        monkeypatch.setattr(releases, "listed_names", lambda: frozenset({"burn-ir", "burn-nn"}))
        yield server
        server.shutdown()


def unwrap_in(crate):
    return panic(UNWRAP_NONE, f"{REGISTRY}/{crate}/src/lib.rs:2")


def commit(folder):
    git = ["git", "-C", folder, "-c", "user.name=dev", "-c", "user.email=dev@example.com"]
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "Start"]):
        subprocess.run([*git, *command], check=True)
    return subprocess.check_output([*git, "rev-parse", "HEAD"], text=True).strip()


@needs_cargo
def test_ask_fetches_the_release_that_a_paste_names(registry):
    registry.publish("burn-ir", "0.20.7")
    assert first(unwrap_in("burn-ir-0.20.7"))["source_line"] == "cells.unwrap()"


@needs_cargo
def test_an_unlisted_name_is_fetched_only_when_added(registry):
    registry.publish("rota", "1.0.0")
    assert (first(unwrap_in("rota-1.0.0"))["tier"], registry.requests) == ("unknown", [])
    run("index", "--crate", "rota@1.0.0")
    assert first(unwrap_in("rota-1.0.0"))["tier"] == "location"


@needs_cargo
def test_indexing_resumes_and_asks_once_for_a_yanked_version(registry, tmp_path):
    registry.publish("burn-ir", "0.21.0")
    registry.publish("burn-nn", "0.21.0", yanked=True)
    result = run("index")
    assert "holds 1 crate" in result.stdout
    assert "burn-nn@0.21.0: it is yanked" in result.stderr
    shutil.rmtree(tmp_path / "cargo/registry")
    registry.requests.clear()
    run("index")
    assert (first(unwrap_in("burn-ir-0.21.0"))["tier"], registry.requests) == ("location", [])


@needs_cargo
def test_a_registry_that_is_down_is_tried_again_next_time(registry):
    registry.publish("burn-ir", "0.21.0")
    (config := registry.folder / "config.json").rename(registry.folder / "away")
    assert "Not catalogued: burn-ir@0.21.0" in run("index").stderr
    (registry.folder / "away").rename(config)
    assert "holds 1 crate" in run("index").stdout


@needs_cargo
@pytest.mark.parametrize("cause", ["CARGO_NET_OFFLINE", "net.offline", "a stale index", "an old mark"])
def test_a_release_that_cargo_once_missed_is_tried_again(registry, home, tmp_path, cause):
    config = tmp_path / "cargo/config.toml"
    online = config.read_text()
    registry.publish("burn-ir", "0.20.0" if cause == "a stale index" else "0.21.0")
    with pytest.MonkeyPatch.context() as patch:
        if cause == "net.offline":
            config.write_text(online.replace("[net]", "[net]\noffline = true"))
        elif cause != "a stale index":
            patch.setenv("CARGO_NET_OFFLINE", "true")
        missed = run("index")
    assert "holds 0 crate" in missed.stdout
    if cause == "an old mark":
        with closing(sqlite3.connect(home / "cache/catalog-1.sqlite")) as catalog:
            catalog.executescript(
                "CREATE TABLE IF NOT EXISTS unpublished (name, version);"
                "INSERT OR IGNORE INTO unpublished VALUES ('burn-ir', '0.21.0');"
            )
    config.write_text(online)
    registry.publish("burn-ir", "0.21.0")
    os.utime(registry.folder / "bu/rn/burn-ir", (2**32, 2**32))  # Last-Modified counts whole seconds
    assert "holds 1 crate" in run("index").stdout
    assert "yanked" not in missed.stderr


@needs_cargo
def test_a_lockfiles_commit_is_selected_by_the_checkouts_path(registry, tmp_path):
    files = {
        "Cargo.toml": '[workspace]\nmembers = ["crates/*"]',
        "crates/burn-ir/Cargo.toml": manifest("burn-ir"),
    }
    repository = write(tmp_path / "burn", files | {"crates/burn-ir/src/lib.rs": "\n\n" + CODE})
    sha = commit(repository)
    (tmp_path / "Cargo.lock").write_text(
        f'[[package]]\nname = "burn-ir"\nversion = "0.21.0"\nsource = "git+{repository.as_uri()}?branch=main#{sha}"'
    )
    run("index", "--lockfile", "Cargo.lock")
    place = f"/home/dev/.cargo/git/checkouts/burn-0123456789abcdef/{sha[:7]}/crates/burn-ir/src/lib.rs:4"
    assert first(panic(UNWRAP_NONE, place))["source_line"] == "cells.unwrap()"


def test_a_lockfiles_patch_is_read_from_its_folder(home, tmp_path):
    write(tmp_path / "fork/burn-ir", {"Cargo.toml": manifest("burn-ir"), "src/lib.rs": CODE})
    patch = '[patch.crates-io]\nburn-ir = { path = "../fork/burn-ir" }'
    write(
        tmp_path / "app",
        {
            "Cargo.toml": manifest("app") + patch,
            "Cargo.lock": '[[package]]\nname = "burn-ir"\nversion = "0.21.0"',
        },
    )
    run("index", "--lockfile", "app/Cargo.lock")
    assert first(panic(UNWRAP_NONE, "/home/dev/fork/burn-ir/src/lib.rs:2"))["source_line"] == "cells.unwrap()"


def test_without_cargo_the_guides_answer_and_doctor_says_why(home, monkeypatch):
    monkeypatch.delenv("BURNERR_OFFLINE")
    monkeypatch.setenv("PATH", "")
    assert first(panic(MATMUL))["tier"] == "exact"
    report = run("doctor")
    assert (report.exit_code, "MEND  Cargo: cargo is not on the PATH" in report.stdout) == (1, True)
