"""One look at a run. The caller sleeps between looks, so that the wait can outlive the process."""

from bot.ci.api import CiError, ExpiredError, MissingError, ThrottledError, UnavailableError
from bot.ci.causes import AskAboutLog, explain, merge
from bot.ci.outcomes import NotReady, Outcome, Passed, Problem, Report, Runs
from bot.ci.settings import CiSettings
from bot.ci.systems import SYSTEMS
from bot.ci.systems.base import Attempt, Run, System
from index import BurnerrError, InputError

MAX_LOGS = 20
MAX_RUNS_OF_A_COMMIT = 5
_LONGEST_THROTTLE = 3_900  # GitHub's limit resets hourly
# Shares of BURNERR_CI_WAIT: by default, pauses grow from 2 s to 1 min, and a late log gets 1 min.
_FIRST_PAUSE = 1 / 150
_LONGEST_PAUSE = 1 / 5
_FOR_A_LOG = 1 / 5
_GONE = "A failed job's log has expired or was never stored."
# It does not name the project, which whoever sent the link may have no right to know.
_NOT_LISTED = "This run's project is not in BURNERR_CI_REPOS, so burnerr may not read its logs."


def inspect(
    run: Run, settings: CiSettings, ask: AskAboutLog, *, waited: float = 0, earlier: Report | None = None
) -> Outcome:
    """`waited` is the sum of the pauses so far. Once it is long enough, the outcome is never NotReady.

    A run that is still going is reported as soon as one job has failed. Given that report as `earlier`,
    the next one adds the jobs that have failed since.
    """
    if reason := refusal(run, settings):
        return Problem(reason)
    system, patience = SYSTEMS[run.system](settings), settings.burnerr_ci_wait
    later = NotReady(pause(settings, waited))
    try:
        if not run.repo:
            located = system.locate(run)
            if not system.is_allowed(located):
                return Problem(_NOT_LISTED)
            run = located
        attempt = system.attempt(run)
        if isinstance(attempt, list):
            return Runs(attempt[:MAX_RUNS_OF_A_COMMIT]) if attempt else Passed()
        failed = {job.id for job in attempt.failed}
        if earlier is None or not failed.issuperset(earlier.seen):  # else its jobs were run again
            key = f"{run.system}/{system.repo_key(run)}/{attempt.id}"
            earlier = Report(key, attempt.title, attempt.url)
        if failed.difference(earlier.seen):
            longest_wait = patience if attempt.is_running else patience * _FOR_A_LOG
            may_wait = waited < longest_wait
            return _add_jobs(earlier, system, run, attempt, ask, may_wait=may_wait) or later
        if attempt.is_running and waited < patience:
            return later
        return Passed(so_far=attempt.is_running, cancelled_after=attempt.cancelled_after)
    except ThrottledError as error:
        if waited + error.seconds > _LONGEST_THROTTLE:
            return Problem(str(error))
        return NotReady(max(error.seconds, later.seconds))
    except UnavailableError as error:
        return later if waited < patience else Problem(str(error))
    except CiError as error:
        return Problem(f"{run.repo}: {error}" if run.repo else str(error))


def pause(settings: CiSettings, waited: float) -> float:
    patience = settings.burnerr_ci_wait
    return min(max(waited, patience * _FIRST_PAUSE), patience * _LONGEST_PAUSE)


def refusal(run: Run, settings: CiSettings) -> str | None:
    """Why no call may be made for this run, if so."""
    system, prefix = SYSTEMS[run.system](settings), run.system.upper()
    if run.is_foreign:
        return f"This link is not on the {system.title} server that {prefix}_SERVER_URL names."
    if not system.token:
        return f"burnerr has no {system.title} token, so it cannot read logs. {system.advice}"
    if not run.repo and not settings.patterns(run.system):
        return _NOT_LISTED
    if run.repo and not system.is_allowed(run):
        return f"{run.repo} is not in BURNERR_CI_REPOS, so burnerr may not read its logs."
    return None


def _add_jobs(
    earlier: Report, system: System, run: Run, attempt: Attempt, ask: AskAboutLog, *, may_wait: bool
) -> Outcome | None:
    """None if a log may yet arrive."""
    jobs = [job for job in attempt.failed if job.id not in earlier.seen]
    room = max(MAX_LOGS - len(earlier.seen), 0)
    groups, unread, problems = [*earlier.groups], earlier.unread + len(jobs[room:]), [*earlier.problems]
    for job in jobs[:room]:
        try:
            if not (excerpt := system.excerpt(run, job)).strip():
                raise MissingError
            groups += explain(job, excerpt, ask)
        except ThrottledError:
            raise
        except (CiError, BurnerrError) as error:
            if may_wait and isinstance(error, MissingError | UnavailableError):
                return None
            unread += 1
            problems.append(f"{run.repo}: {_why_unread(error)}")
    if not groups and not problems and all(job.ending == "cancelled" for job in attempt.failed):
        return None if may_wait and attempt.is_running else Passed()
    return Report(
        earlier.key,
        earlier.title,
        earlier.url,
        groups=merge(groups),
        seen=[job.id for job in attempt.failed],
        unread=unread,
        problems=list(dict.fromkeys(problems)),
        is_running=attempt.is_running,
        cancelled_after=attempt.cancelled_after,
    )


def _why_unread(error: CiError | BurnerrError) -> str:
    if isinstance(error, MissingError | ExpiredError):
        return _GONE
    if isinstance(error, InputError):
        return f"A failed job's log was not read. {error}"
    return str(error)
