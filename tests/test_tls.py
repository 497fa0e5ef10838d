"""Servers whose certificate comes from a company's own CA."""

import ssl
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from bot import tls
from bot.ci.checks import checks as ci_checks
from bot.ci.inspection import inspect
from bot.ci.outcomes import Passed
from bot.ci.settings import CiSettings
from bot.ci.systems.base import Run
from bot.settings import load
from bot.slack import api
from bot.slack.checks import checks as slack_checks
from bot.slack.settings import SlackSettings

# Enough for Slack's auth.test, and for GitHub's run and list of runs.
ANSWER = b"""{"ok": true, "user_id": "U1", "bot_id": "B1", "team": "Acme", "url": "",
    "id": 1, "status": "completed", "conclusion": "success", "workflow_runs": []}"""


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.send_response(200)
        self.send_header("Content-Length", len(ANSWER))
        self.end_headers()
        self.wfile.write(ANSWER)

    def do_POST(self):
        self.do_GET()


@pytest.fixture(scope="module")
def company(tmp_path_factory):
    """The address of an HTTPS server, and the file of the CA that signed its certificate."""
    folder = tmp_path_factory.mktemp("tls")
    (folder / "empty.cnf").write_text("")
    new = "openssl req -config empty.cnf -x509 -noenc -newkey ec -pkeyopt ec_paramgen_curve:P-256"
    for options in (
        "-subj /CN=Acme -keyout ca.key -out ca.pem "
        "-addext basicConstraints=critical,CA:true -addext keyUsage=keyCertSign",
        "-subj /CN=server -keyout server.key -out server.pem -CA ca.pem -CAkey ca.key "
        "-addext subjectAltName=IP:127.0.0.1 -addext extendedKeyUsage=serverAuth",
    ):
        subprocess.run(f"{new} {options}".split(), cwd=folder, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(folder / "server.pem", folder / "server.key")
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"https://127.0.0.1:{server.server_port}", str(folder / "ca.pem")
        server.shutdown()


@pytest.fixture(autouse=True)
def _configured(company, monkeypatch):
    url, _ = company
    settings = {"GITHUB_API_URL": url, "GITHUB_TOKEN": "fake", "BURNERR_CI_REPOS": "acme/trainer"}
    settings |= {"SLACK_API_URL": f"{url}/", "SLACK_BOT_TOKEN": "xoxb-fake", "SLACK_SIGNING_SECRET": "fake"}
    for name, value in settings.items():
        monkeypatch.setenv(name, value)
    monkeypatch.delenv("SSL_CERT_FILE", raising=False)
    tls.context.cache_clear()
    yield
    tls.context.cache_clear()


def look():
    return inspect(Run("github", "acme/trainer", "1"), load(CiSettings), ask=None)


@pytest.mark.parametrize(("checks", "server"), [(ci_checks, "GitHub"), (slack_checks, "Slack")])
def test_doctor_says_how_to_trust_a_ca(checks, server):
    [check] = checks()
    assert not check.ok
    assert f"{server}'s certificate could not be verified" in check.detail
    assert "system's store" in check.detail
    assert "SSL_CERT_FILE" in check.detail
    assert "Check the network" not in check.detail


def test_whoever_asked_about_a_run_is_told_at_once():
    assert "GitHub's certificate could not be verified" in look().text


@pytest.mark.parametrize("platform", [sys.platform, "darwin"])
def test_a_ca_in_ssl_cert_file_is_trusted(company, monkeypatch, platform):
    monkeypatch.setenv("SSL_CERT_FILE", company[1])
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        tls.context()
    assert look() == Passed()
    assert next(slack_checks()).detail == "Signed in to Acme."


def test_socket_mode_gets_the_same_trust():
    assert api.connect(load(SlackSettings)).ssl is tls.context()


def test_a_wrong_ssl_cert_file_is_named(monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", "missing.pem")
    assert "SSL_CERT_FILE must name a PEM file" in next(slack_checks()).detail
