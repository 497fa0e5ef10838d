"""`burnerr index`: add sources, and bring the index and the catalog up to date."""

from pathlib import Path

import click

from bot.cli.progress import show_progress, show_warning
from bot.settings import Settings, load
from index.internal import ModelError, indexing

_PROBLEMS_SHOWN = 50


@click.command()
@click.option(
    "--records",
    multiple=True,
    type=click.Path(exists=True, path_type=Path),
    help="Add a file or folder of ErrLookup records.",
)
@click.option("--crate", "crates", multiple=True, metavar="NAME@VERSION", help="Add a published crate.")
@click.option(
    "--lockfile",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Add Burn's crates as this Cargo.lock has them.",
)
@click.option(
    "--source",
    "folders",
    multiple=True,
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Add a folder of your own Rust code.",
)
@click.option(
    "--drop",
    "dropped",
    multiple=True,
    metavar="SOURCE",
    help="Forget a records path, a folder, a NAME@VERSION or the lock file.",
)
def index(
    records: tuple[Path, ...],
    crates: tuple[str, ...],
    lockfile: Path | None,
    folders: tuple[Path, ...],
    dropped: tuple[str, ...],
) -> None:
    """Embed the guides and records, and catalogue Burn's source and API. Sources are remembered."""
    knowledge = load(Settings).knowledge()
    knowledge.progress = show_progress
    knowledge.store.warn = lambda _: None  # each problem is shown below
    indexing.remember(knowledge, records, crates, lockfile, folders, dropped)
    count, problems = indexing.index_records(knowledge)
    _warn(problems)
    try:
        embedded = indexing.embed_records(knowledge)
        click.echo(f"Indexed {count:,} guides and records. New passages: {embedded:,}.")
        failure = None
    except ModelError as error:
        failure = error  # the catalog needs no model, so it is still worth building
    _warn([*indexing.catalogue(knowledge), *indexing.catalogue_api(knowledge)])
    click.echo(f"The catalog holds {indexing.catalog_status(knowledge).crate_versions:,} crate versions.")
    if failure:
        raise failure


def _warn(problems: list[str]) -> None:
    for problem in problems[:_PROBLEMS_SHOWN]:
        show_warning(problem)
    if len(problems) > _PROBLEMS_SHOWN:
        show_warning(f"{len(problems) - _PROBLEMS_SHOWN:,} more problems are not shown.")
