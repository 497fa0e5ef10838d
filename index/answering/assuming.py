"""Which releases a failure could come from, when nothing says which one it does."""

from index.catalog.lookup import Catalog, Origin
from index.matching.message_match import MessageMatch
from index.model.answer import Release
from index.model.record import Record
from index.records import tailoring
from index.versions import releases
from index.versions.resolving import known_or_assumed


def release_for(
    release: Release, record: Record | None, match: MessageMatch | None = None, catalog: Catalog | None = None
) -> Release:
    """An old message, or a bug that was mended, shows that the user does not have the newest release."""
    guide = record if record and record.source == "guide" else None
    origin = match.origin if match else None
    is_about_burn = guide or (origin and any(map(releases.is_first_party, origin.crates)))
    if not is_about_burn:
        return release

    def fits_guide(version: str) -> bool:
        return not (guide and tailoring.release_mismatch(guide, version))

    def fits_both(version: str) -> bool:
        return fits_guide(version) and not (origin and catalog and _lacks(version, origin, catalog))

    assumed = known_or_assumed(release, fits_both)
    return known_or_assumed(assumed, fits_guide)


def _lacks(version: str, origin: Origin, catalog: Catalog) -> bool:
    """A release that is not catalogued may have the message."""
    if any(version in releases.used_by(place.crate.name, place.crate.version) for place in origin.places):
        return False
    crates = (crate for name in origin.crates for crate in catalog.crates.get(name, []))
    if any(version in releases.used_by(crate.name, crate.version) for crate in crates):
        return True
    # None of the message's crates is part of this release.
    return not any(version in locking for locking in map(releases.with_crate, origin.crates))
