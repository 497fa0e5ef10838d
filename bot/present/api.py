"""What `burnerr api` says of a name."""

from collections.abc import Iterator

from bot.present.sections import Code, Heading, Listing, Paragraph, Section, SmallPrint
from index.internal import Item, Lookup, api_words

_ITEMS_IN_FULL = 3
_ITEMS_LISTED = 20


def to_json(lookup: Lookup) -> dict[str, object]:
    return {
        "burn": lookup.burn,
        "items": [_item_json(item) for item in lookup.items],
        "instead": [_item_json(item) for item in (*lookup.nearest, *lookup.elsewhere)],
    }


def _item_json(item: Item) -> dict[str, object]:
    return {
        "path": item.path,
        "signature": item.signature,
        "doc": "\n\n".join(filter(None, [api_words.deprecation(item), item.doc])),
        "feature": ",".join(item.features) or None,
        "releases": list(item.releases),
    }


def describe(lookup: Lookup) -> Iterator[Section]:
    if lookup.items:
        yield from _found(lookup)
    else:
        yield from _missing(lookup)
    if lookup.uncompared:
        unread = ", ".join(lookup.uncompared)
        yield SmallPrint((f"Not compared with Burn {unread}. `burnerr index` catalogues every release.",))


def _found(lookup: Lookup) -> Iterator[Section]:
    for item in lookup.items[:_ITEMS_IN_FULL]:
        yield Heading(item.path)
        yield Code(api_words.declaration(item))
        if item.doc:
            yield Paragraph(api_words.visible_doc(item))
        for warning in filter(None, [api_words.deprecation(item), api_words.feature_advice(item)]):
            yield Paragraph(warning, style="warning")
        releases = api_words.span(item.releases, lookup.compared)
        yield SmallPrint((f"As in Burn {lookup.burn}", f"the name is in {releases}"))
    if others := lookup.items[_ITEMS_IN_FULL:]:
        yield Heading("Also of that name")
        yield Listing(tuple(item.path for item in others[:_ITEMS_LISTED]))
        if len(others) > _ITEMS_LISTED:
            yield SmallPrint((f"{len(others) - _ITEMS_LISTED} more not shown; --json lists them.",))


def _missing(lookup: Lookup) -> Iterator[Section]:
    yield Heading(f"Burn {lookup.burn} has no `{lookup.name}`.")
    for item in lookup.elsewhere:
        releases = api_words.span(item.releases, lookup.compared)
        yield Paragraph(f"`{item.path}` is in Burn {releases}.")
    if not lookup.elsewhere and len(lookup.compared) > 1:
        yield Paragraph("No other release that I have read has it.")
    if lookup.nearest:
        yield Paragraph(f"The nearest in {lookup.burn}:")
        yield Listing(tuple(map(api_words.in_brief, lookup.nearest)))
