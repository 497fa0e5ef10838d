"""Add crates to the catalog: fetch, parse and store each, skipping what is already there."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

from index.catalog import cargo, packages
from index.catalog.database import CatalogDb
from index.catalog.extraction import extract
from index.catalog.lockfile import Locked
from index.catalog.pool import start_pool
from index.model.source import Crate, Site
from index.progress import Progress

_Parse = Callable[[list[bytes]], Iterable[list[Site]]]
_WORTH_A_POOL = 20
# After this many failures in a row the network is taken to be down, and only source on disk is read.
_FAILURES_IN_A_ROW = 2


def build(database: CatalogDb, wanted: Sequence[Locked], *, offline: bool, progress: Progress) -> list[str]:
    """Returns a sentence for each cause that kept a crate out."""
    stamps, yanked = database.stamps(), database.yanked()
    published = [each for each in dict.fromkeys(wanted) if each.crate not in yanked]
    missing = [each for each in published if stamps.get(each.crate) != _stamp(each.crate)]
    if missing and database.is_read_only:
        return [f"Not catalogued: {_listing([each.crate for each in missing])}: the cache is read-only."]
    left_out: dict[str, list[Crate]] = {}
    failures, cause = 0, ""
    with _parser(len(missing)) as parse:
        for done, locked in enumerate(missing):
            crate = locked.crate
            progress("Cataloguing crates", done, len(missing))
            is_network_down = failures >= _FAILURES_IN_A_ROW
            try:
                folder, url = _source(locked, offline or is_network_down)
                _add(database, crate, folder, url, parse)
                if not is_network_down:
                    failures = 0
            except cargo.YankedError:
                database.mark_yanked(crate)
                left_out.setdefault("it is yanked.", []).append(crate)
            except cargo.NotInRegistryError:
                left_out.setdefault("the registry does not have it.", []).append(crate)
            except (cargo.FetchError, OSError) as error:
                failures += 1
                if not is_network_down:
                    cause = str(error)
                left_out.setdefault(cause, []).append(crate)
        if missing:
            progress("Cataloguing crates", len(missing), len(missing))
    return [f"Not catalogued: {_listing(crates)}: {cause}" for cause, crates in left_out.items()]


def _listing(crates: list[Crate]) -> str:
    first = f"{crates[0].name}@{crates[0].label}"
    return first if len(crates) == 1 else f"{first} and {len(crates) - 1} more"


@contextmanager
def _parser(crates: int) -> Iterator[_Parse]:
    if crates < _WORTH_A_POOL:
        yield lambda sources: map(extract, sources)
        return
    with start_pool() as pool:
        yield lambda sources: pool.map(extract, sources)


def _stamp(crate: Crate) -> str:
    """Releases and commits never change. A folder does."""
    files = packages.rust_files(crate.name, Path(crate.folder)) if crate.folder else {}
    facts = [
        (path, file.stat().st_mtime_ns, file.stat().st_size) for path, file in files.items() if file.exists()
    ]
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:16]


_packages_in_checkout = lru_cache(maxsize=8)(packages.packages_in)


def _source(locked: Locked, offline: bool) -> tuple[Path, str]:
    """The crate's folder, and the address of its files."""
    crate = locked.crate
    if crate.folder:
        return Path(crate.folder), ""
    if not crate.commit:
        folder = cargo.release(crate.name, crate.version, offline=offline)
        return folder, packages.release_link(crate, folder)
    root = cargo.checkout(crate.name, locked.git_url, crate.commit, offline=offline)
    if crate.name not in (found := _packages_in_checkout(root)):
        raise cargo.FetchError(f"commit {crate.label} does not hold it.")
    folder = found[crate.name]
    return folder, packages.git_link(locked.git_url, crate.commit, folder.relative_to(root).as_posix())


def _add(database: CatalogDb, crate: Crate, folder: Path, link: str, parse: _Parse) -> None:
    stamp = _stamp(crate)
    sources = {path: file.read_bytes() for path, file in packages.rust_files(crate.name, folder).items()}
    digests = {path: hashlib.sha256(source).digest() for path, source in sources.items()}
    new = {digests[path]: source for path, source in sources.items() if not database.has_file(digests[path])}
    parsed = list(parse(list(new.values())))
    database.add(crate, stamp, link, digests, zip(new, new.values(), parsed, strict=True))
