"""`burnerr doctor`: check the set-up, and say how to mend it."""

import sys
from collections.abc import Iterator

import click

from bot.checks import Check
from bot.cli.progress import show_progress
from bot.settings import Settings, load
from index import BurnerrError
from index.internal import ModelError, indexing, picture_engine


@click.command()
def doctor() -> None:
    """Check the tokens, scopes, index, model, cargo, OCR and database. Exits with 1 if any needs mending."""
    from bot.ci.checks import checks as ci_checks
    from bot.slack.checks import checks as slack_checks
    from bot.storage.checks import checks as storage_checks

    is_well = True
    for part, checks in {
        "Index": _index_checks,
        "Screenshots": _picture_checks,
        "Database": storage_checks,
        "Slack": slack_checks,
        "CI": ci_checks,
    }.items():
        try:
            for check in checks():
                is_well &= _show(check)
        except (BurnerrError, OSError) as error:
            is_well &= _show(Check(part, False, str(error)))
    sys.exit(0 if is_well else 1)


def _show(check: Check) -> bool:
    mark = click.style("ok  ", fg="green") if check.ok else click.style("MEND", fg="red", bold=True)
    click.echo(f"{mark}  {check.name}: {check.detail}")
    return check.ok


def _picture_checks() -> Iterator[Check]:
    yield Check("Screenshots", True, picture_engine())


def _index_checks() -> Iterator[Check]:
    knowledge = load(Settings).knowledge()
    knowledge.progress = show_progress
    knowledge.store.warn = lambda _: None  # each problem gets a line below
    for path in indexing.damaged_files(knowledge):
        yield Check("Cache", False, f"{path} is damaged. It is made again now, or else by `burnerr index`.")
    records = indexing.index_records(knowledge, must_save=False)
    yield Check("Index", True, f"{records.total:,} guides and records, in {knowledge.cache}")
    for problem in records.problems[:10]:
        yield Check("Records", False, problem)
    try:
        knowledge.warm()
        yield Check("Model", True, knowledge.embedder.name)
    except ModelError as error:
        yield Check("Model", False, str(error))

    try:
        indexing.check_catalog(knowledge)
        catalog = indexing.catalog_status(knowledge)
    except BurnerrError as error:
        yield Check("Catalog", False, str(error))
        return
    count = f"{catalog.listed - catalog.missing} of the {catalog.listed} listed crate versions"
    advice = "Unset BURNERR_OFFLINE and run" if knowledge.offline else "Run"
    if catalog.missing:
        yield Check("Catalog", False, f"{count}. {advice} `burnerr index` for the rest.")
    else:
        yield Check("Catalog", True, count)
    if unread := knowledge.store.api.missing():
        yield Check("API", False, f"Burn {', '.join(unread)} not catalogued. {advice} `burnerr index`.")
    else:
        yield Check("API", True, f"{len(knowledge.store.api.current().releases)} releases of Burn")
    # With the whole catalog in hand, as in the Docker image, cargo would only add unlisted versions.
    yield Check("Cargo", not (catalog.cargo_problem and catalog.missing), catalog.cargo_problem or "found")
