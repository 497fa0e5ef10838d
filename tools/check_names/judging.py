"""Compare one piece of code with one release.

A name is Burn's only if some release has it, so std's, PyTorch's and the user's own names pass.
In the same way, generics and arguments are faulted only if they fit some other release.
"""

import re
from collections.abc import Iterator
from functools import cache

from index.catalog.api import listing
from index.catalog.api.lookup import rank
from index.catalog.api.store import ApiStore
from index.model.api import Item, last_name
from tools.check_names.fitting import fits
from tools.check_names.uses import Use, uses

_CRATE = re.compile(r"\bburn(?:-\w+)+")
_FEATURE_LIST = re.compile(r"(?<!-)features = \[(.*?)\]|--features (\S+)")
# Backends are made of these. Their short names, such as `Split` and `run`, mean other things in advice.
_INTERNAL = re.compile(
    r"cubecl|burn_(?!store|import|onnx|vision|collective)|burn_(?:import|onnx)::(?:burn|ext)::"
    r"|burn::(?:cubecl|backend::\w+|tensor::repr|tensor::ops::\w+)::"
)
# Burn has given these names to things of its own, but advice that names no owner means Rust's.
_STD = re.compile(
    "Arc|Box|Debug|Default|Display|Error|HashMap|Iterator|Mutex|Option|Path|Range|Result|String|Vec"
    "|as_slice|collect|concat|contains|extend|filter|first|flush|get|insert|into_iter|is_empty|iter|join"
    "|last|len|map|next|not|push|remove|rev|starts_with|take|to_vec|unwrap|zip"
)


class Judge:
    def __init__(self, store: ApiStore) -> None:
        api = store.current()
        self._named = cache(store.database.named)
        self._releases = api.releases
        self._find = cache(api.find)
        self._has = cache(api.has)
        self._lacks = cache(api.lacks)

    def faults(self, code: str, sentence: str, release: str) -> Iterator[str]:
        if _CRATE.fullmatch(code):
            if code not in listing.crates_of(release) and _is_crate(code):
                yield f"no crate {code}"
            return
        features = [name for name in _features(code, sentence) if self._was_ever(f"burn/{name}")]
        crates = ["burn", *_CRATE.findall(sentence)]
        for name in features:
            if not any(self._has(f"{crate}/{name}", release) for crate in crates):
                yield f"no feature {name}"
        if not features:
            yield from filter(None, (self._fault(use, release) for use in uses(code)))

    def _fault(self, use: Use, release: str) -> str | None:
        names = self._names(use)
        if not names:
            return None
        if not self._items(use, names, release):
            if all(self._lacks(name, release) for name in names) or "::" not in names[0]:
                return f"no {names[0]}"
            return None
        if self._fits(use, names, release):
            return None
        if any(self._fits(use, names, other) for other in self._releases):
            signature = min(self._items(use, names, release), key=rank).signature
            return f"it is `{signature.removeprefix('pub ').partition(' where ')[0].partition(' -> ')[0]}`"
        return None

    def _names(self, use: Use) -> list[str]:
        """What it may stand for in Burn, if anything."""
        if use.name == "B":  # a model's backend parameter went when the trait left the prelude
            return ["prelude::Backend"]
        name = re.sub(r"^B::", "prelude::Backend::", use.name)
        if "::" in name:
            return [name] if self._was_ever(name) else []
        if owned := [f"{owner}::{name}" for owner in use.owners if self._was_ever(f"{owner}::{name}")]:
            return owned
        if _STD.fullmatch(name) or name.isupper() or len(name) == 1:
            return []
        items = [item for release in self._releases for item in self._items(use, [name], release)]
        return [name] if any(_is_everyday(item, use) for item in items) else []

    def _items(self, use: Use, names: list[str], release: str) -> list[Item]:
        items = [item for name in names for item in self._all(name, release)]
        if use.kind == "method":
            return [item for item in items if item.kind == "method"]
        if use.generics or use.arguments:
            return [item for item in items if item.kind not in ("module", "feature", "field")]
        return items

    def _all(self, name: str, release: str) -> list[Item]:
        if "::" in name:
            return self._find(name, release)
        # A lookup would leave out the items of crates that `burn` does not re-export.
        return self._named(name).get(release, [])

    def _fits(self, use: Use, names: list[str], release: str) -> bool:
        return any(fits(use, item) for item in self._items(use, names, release))

    def _was_ever(self, name: str) -> bool:
        return any(self._has(name, release) for release in self._releases)


def _is_everyday(item: Item, use: Use) -> bool:
    """Whether a reader would take the name, written with no path, for this item."""
    if item.kind == "feature":
        return item.path.startswith("burn/")
    is_plain_word = use.kind != "method" and item.name.isalpha() and item.name.islower()
    if is_plain_word and item.owner and last_name(item.owner) not in ("Tensor", "Module"):
        return False
    is_minor = item.kind in ("variant", "field", "module") or (item.kind == "type" and bool(item.owner))
    return not is_minor and not _INTERNAL.match(item.path)


def _is_crate(name: str) -> bool:
    return any(name in listing.crates_of(release) for release in listing.releases())


def _features(code: str, sentence: str) -> list[str]:
    """The words that may be Cargo features."""
    if listed := _FEATURE_LIST.search(code):
        return re.findall(r"[\w-]+", listed[1] or listed[2] or "")
    is_about_features = re.search(r"\bfeatures?\b|\b[Ee]nable", sentence)
    if re.fullmatch(r"burn/[\w-]+|\w+(?:-\w+)+", code) or (is_about_features and code.isidentifier()):
        return [code.removeprefix("burn/")]
    return []
