"""The manual's backup, taken while the server runs, brings all back in an empty home or database."""

import re
import shutil
import subprocess

from tests.slack import pastes
from tests.slack.running import ROOT
from tests.slack.workspace import shown
from tests.storage.postgres import programs
from tests.storage.test_learning import teach
from tests.support import skip_outside_ci


def commands(database):
    """The two in this database's row of the table."""
    row = re.search(rf"^\| {database} \|.*", (ROOT / "docs/running.md").read_text(), re.MULTILINE)[0]
    return re.findall(r"`([^`]+)`", row)


def run(command, server, folder):
    path = f"{server.environment['PATH']}:{programs()}"
    subprocess.run(["bash", "-ec", command], env=server.environment | {"PATH": path}, cwd=folder, check=True)


def test_a_backup_is_restored_whole(launch, database, request, tmp_path):
    if not database and not shutil.which("sqlite3"):
        skip_outside_ci("sqlite3 is not installed")
    team, (back_up, restore) = launch(**database), commands("PostgreSQL" if database else "SQLite")
    teach(team, team.channel(), failure := pastes.own(pastes.word()))
    team.slash(muted := team.channel(), "mute")
    old = team.reply_to(team.channel(), pastes.reshape())
    run(back_up, team.server, tmp_path)
    team.server.kill()

    (home := tmp_path / "new home").mkdir()
    team.server.environment["BURNERR_HOME"] = str(home)
    if database:
        team.server.environment["BURNERR_DATABASE_URL"] = request.getfixturevalue("postgres").new_database()
    run(restore, team.server, tmp_path)
    team.server.start()
    answer = shown(team.reply_to(team.channel(), failure))
    assert ("ledgerctl" in answer, "seen 2 times" in answer) == (True, True)
    assert team.replies(team.say(muted, pastes.matmul())) == []
    assert "What I read" in shown(team.press(old, "More"))
