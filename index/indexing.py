"""The work of `burnerr index`: remember new sources, then bring the index and the catalog up to date."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from index import sources
from index.catalog import cargo, checking, connection, database, packages
from index.catalog.api import listing
from index.catalog.lockfile import Locked, read_lockfile
from index.catalog.lookup import is_wanted
from index.errors import DamagedCatalogError, InputError, SourcesError
from index.knowledge import Knowledge
from index.model.source import Crate
from index.records import snapshot
from index.retrieval.embedding import Embedder
from index.sources import Sources
from index.versions import releases

_RELEASE = re.compile(r"[A-Za-z][\w-]{0,63}@\d+\.\d+\.\d+[\w.+-]*", re.ASCII)


class RecordStatus(NamedTuple):
    total: int
    # A sentence for each record that could not be read.
    problems: list[str]


class CatalogStatus(NamedTuple):
    crate_versions: int
    # Of the crate versions in `data/releases.toml`: how many there are, and how many the catalog lacks.
    listed: int
    missing: int
    # Why no more can be added, if so.
    cargo_problem: str | None


def remember(
    knowledge: Knowledge,
    records: Sequence[Path],
    crates: Sequence[str],
    lockfile: Path | None,
    folders: Sequence[Path],
    dropped: Sequence[str] = (),
) -> None:
    """Nothing is saved unless every argument is good."""
    added = sources.load(knowledge.home)
    _drop(added, dropped)
    for crate in crates:
        _parse_release(crate)
    for folder in folders:
        if not _own_crates(folder):
            raise InputError(f"{folder} holds no Rust source.")
    added.records = _union(added.records, [str(path.resolve()) for path in records])
    added.folders = _union(added.folders, [str(path.resolve()) for path in folders])
    added.crates = _union(added.crates, crates)
    if lockfile:
        added.lockfile = str(lockfile.resolve())
        added.locked = [each.crate for each in read_lockfile(lockfile.resolve())]
    if records or crates or lockfile or folders or dropped:
        sources.save(knowledge.home, added)


def index_records(knowledge: Knowledge, *, must_save: bool = True) -> RecordStatus:
    """Unless it `must_save`, a broken `sources.json` is one more problem, and the last good one is used."""
    problems = []
    try:
        added = sources.load(knowledge.home)
    except SourcesError as error:
        if must_save:
            raise
        added = sources.last_good(knowledge.home)
        problems.append(str(error))
    built = snapshot.open_snapshot(knowledge.cache, added.records, must_save=must_save)
    return RecordStatus(len(built.packed.records), problems + built.problems)


def damaged_files(knowledge: Knowledge) -> Iterator[Path]:
    """Of those that make themselves again when they are next opened."""
    # FAISS is slow to import, and `ask` imports this module too.
    from index.retrieval import search, vectors

    if snapshot.is_damaged(knowledge.cache):
        yield knowledge.cache / snapshot.FILE
    if vectors.is_damaged(knowledge.cache / search.VECTORS_FILE):
        yield knowledge.cache / search.VECTORS_FILE
    if not knowledge.store.api.database.is_sound():
        yield knowledge.store.api.database.path


def check_catalog(knowledge: Knowledge) -> None:
    """Raises DamagedCatalogError."""
    checking.check(knowledge.store.catalog_db, knowledge.cache)


def embed_records(knowledge: Knowledge) -> int:
    """Returns how many passages were new. sentence-transformers embeds them, as it is quicker in bulk."""
    embedder = Embedder(knowledge.embedder.name, offline=knowledge.offline, use_torch=True)
    search_index = knowledge.store.indexes(with_catalog=False).records.search_index
    embedded = search_index.update_saved_vectors(embedder, knowledge.progress)
    knowledge.embedder.download()
    return embedded


def catalogue(knowledge: Knowledge) -> Iterator[str]:
    """The team's own code first, then the listed releases, newest first. Yields what was left out."""
    # The parser is slow to import, and `ask` imports this module too.
    from index.catalog.building import build

    try:
        check_catalog(knowledge)
    except DamagedCatalogError:
        path = database.path_in(knowledge.cache)
        connection.delete(path)
        yield f"{path} was damaged, so it is made again."
    added, catalog_db = sources.load(knowledge.home), knowledge.store.catalog_db
    checked_revision = catalog_db.revision()
    locked = []
    if added.lockfile:
        try:
            locked = read_lockfile(Path(added.lockfile))
        except InputError as error:
            yield f"{error}. Its crates stay as they were last read."
        else:
            if added.locked != [each.crate for each in locked]:
                added.locked = [each.crate for each in locked]
                sources.save(knowledge.home, added)
    own = []
    for folder in added.folders:
        own += _own_crates(Path(folder))
        if not Path(folder).is_dir():
            yield f"{folder}: the folder is gone."
    for crate in catalog_db.stamps():
        is_gone = crate.folder and crate not in own and crate not in added.locked
        if (is_gone or not is_wanted(crate, added)) and not catalog_db.is_read_only:
            catalog_db.remove(crate)
    wanted = [Locked(crate) for crate in own] + locked
    wanted += [Locked(_parse_release(name)) for name in added.crates]
    wanted += [Locked(Crate(name, version)) for name, version in releases.listed()]
    yield from build(catalog_db, wanted, offline=knowledge.offline, progress=knowledge.progress)
    if catalog_db.revision() != checked_revision:
        checking.mark_sound(catalog_db, knowledge.cache)


def catalogue_api(knowledge: Knowledge) -> Iterator[str]:
    """Every listed release, newest first. Yields what was left out."""
    api = knowledge.store.api
    if not api.database.is_sound():
        yield f"{api.database.path} was damaged, so it is made again."
    # `catalogue` has just asked Cargo for the crates that it lacks, and has said why it did not get them.
    catalogued = knowledge.store.catalog_db.stamps()
    ready, lacking = [], []
    for release in reversed(api.missing()):
        crates = [Crate(*each) for each in listing.crates_of(release).items() if each[0].startswith("burn")]
        if all(crate in catalogued for crate in crates):
            ready.append(release)
        else:
            lacking.append(release)
    if problem := api.build(ready, offline=knowledge.offline, progress=knowledge.progress):
        yield problem
    if lacking:
        yield f"The API of Burn {', '.join(lacking)} is not catalogued, for want of those crates."


def catalog_status(knowledge: Knowledge) -> CatalogStatus:
    catalog_db = knowledge.store.catalog_db
    catalogued = catalog_db.stamps()
    settled = {
        (crate.name, crate.version) for crate in [*catalogued, *catalog_db.yanked()] if not crate.commit
    }
    return CatalogStatus(
        crate_versions=len(catalogued),
        listed=len(releases.listed()),
        missing=len(releases.listed().keys() - settled),
        cargo_problem=None if cargo.is_installed() else cargo.MISSING,
    )


def _drop(added: Sources, names: Sequence[str]) -> None:
    """A path may be relative, and need not exist any more."""
    remembered, dropped = added.names(), set()
    for name in names:
        matching = [each for each in remembered if Path(each).resolve() == Path(name).resolve()]
        if not matching:
            listing = "".join(f"\n  {each}" for each in remembered) or " none."
            raise InputError(f"{name} is not a remembered source. The remembered sources are:{listing}")
        dropped.update(matching)
    added.records = [each for each in added.records if each not in dropped]
    added.crates = [each for each in added.crates if each not in dropped]
    added.folders = [each for each in added.folders if each not in dropped]
    if added.lockfile in dropped:
        added.lockfile, added.locked = None, []


def _union(old: Sequence[str], new: Sequence[str]) -> list[str]:
    return list(dict.fromkeys([*old, *new]))


def _parse_release(name: str) -> Crate:
    if not _RELEASE.fullmatch(name):
        raise InputError(f"{name!r} is not NAME@VERSION, such as burn-tensor@0.21.0.")
    return Crate(*name.split("@"))


def _own_crates(folder: Path) -> list[Crate]:
    folder = folder.resolve()
    found = packages.packages_in(folder) or {folder.name: folder}
    return [Crate(name, "", "", str(root)) for name, root in found.items() if packages.rust_files(name, root)]
