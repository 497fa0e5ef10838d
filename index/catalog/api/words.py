"""Sentences about an item, for every answer that shows one."""

import re
from collections.abc import Sequence
from itertools import groupby

from index.catalog.api import paths
from index.model.api import Item


def declaration(item: Item) -> str:
    """A member is shown in its block, whose header says which types have it."""
    if not item.block:
        return item.signature
    return f"{item.block} {{\n    {item.signature};\n}}"


def signature(item: Item) -> str:
    """For a sentence: in backticks, and without a `where` clause."""
    return f"`{item.signature.partition(' where ')[0]}`"


def in_brief(item: Item) -> str:
    sentence = f"`{item.path}`: {signature(item)}"
    if item.features:
        sentence += f", with {_features(item)}"
    return sentence


def visible_doc(item: Item) -> str:
    """Without the lines of its examples that rustdoc hides."""
    parts = item.doc.split("```")
    parts[1::2] = [re.sub(r"(?m)^ *#(?: .*)?\n", "", example) for example in parts[1::2]]
    return "```".join(parts)


def summary(item: Item) -> str:
    """The first paragraph of its doc comment, with links reduced to their words."""
    first = re.split(r"\n\s*\n|```", item.doc, maxsplit=1)[0]
    return " ".join(re.sub(r"\[(`[^`]+`)\](?!\()|\[([^\]]+)\]\([^)]*\)", r"\1\2", first).split()).lstrip("# ")


def implements_foreign_trait(item: Item) -> bool:
    """It implements a trait that is not Burn's, as `clone` does."""
    return bool(re.match(r"impl\b.*\w>* for ", item.block.partition(" where ")[0]))


def deprecation(item: Item) -> str | None:
    if item.deprecated is None:
        return None
    if not item.deprecated:
        return "It is deprecated."
    return f"It is deprecated: {item.deprecated}"


def feature_advice(item: Item) -> str | None:
    if not item.features:
        return None
    return f"It needs {_features(item)} in Cargo.toml."


def _features(item: Item) -> str:
    """One that is written `crate/feature` can be turned on only in that crate."""
    phrases = []
    for feature in item.features:
        crate, _, name = feature.rpartition("/")
        phrases.append(f"`{name}` of `{crate or paths.crate_of(item.path).replace('_', '-')}`")
    noun = "feature" if len(phrases) == 1 else "features"
    return f"the {noun} {' and '.join(phrases)}"


def span(releases: Sequence[str], compared: Sequence[str]) -> str:
    """Neighbours among `compared` are joined: "0.14.0 to 0.18.0, 0.21.0"."""
    runs = []
    for is_wanted, group in groupby(compared, key=lambda release: release in releases):
        first, *rest = group
        if is_wanted and rest:
            runs.append(f"{first} to {rest[-1]}")
        elif is_wanted:
            runs.append(first)
    return ", ".join(runs)
