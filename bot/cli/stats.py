"""`burnerr stats`."""

import click


@click.command()
def stats() -> None:
    """Show the team's commonest failures, those with no answer, and answers voted wrong."""
    from bot.storage.database import existing
    from bot.storage.stats import tables

    with existing() as database:
        if database is None:
            click.echo("Nothing has been seen yet. `burnerr serve` counts failures in Slack.")
            return
        for table in tables(database):
            click.secho(table.heading, bold=True)
            for count, text in table.rows:
                click.echo(f"{count:>6}  {''.join(each if each.isprintable() else ' ' for each in text)}")
            click.echo("" if table.rows else "  None so far.\n")
    click.echo("These figures count public channels only.")
