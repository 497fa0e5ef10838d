"""`burnerr export`: print everything known."""

import click
import msgspec

from bot.cli.progress import show_warning
from bot.settings import Settings, load
from index.internal import exporting


@click.command()
def export() -> None:
    """Print guides, records, taught answers and the catalog as a JSON array of ErrLookup records."""
    from bot.storage import lessons
    from bot.storage.database import existing

    with existing() as database:
        taught = lessons.every(database) if database else []
    shared = [lesson.record() for lesson in taught if lesson.shared]
    knowledge = load(Settings).knowledge()
    knowledge.store.warn = show_warning
    records = exporting.export(knowledge, shared)
    click.echo(b"[\n" + b",\n".join(map(msgspec.json.encode, records)) + b"\n]")
