"""The crates of one release. Each is fetched and parsed when it is first needed."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from index.catalog import cargo, packages
from index.catalog.api import listing
from index.catalog.api.declarations import Module
from index.catalog.api.parsing import CrateParser
from index.versions.numbers import satisfies


class Crates:
    def __init__(self, release: str, *, offline: bool) -> None:
        self._offline = offline
        self._has_records = satisfies(release, "<0.22")
        # Burn re-exports CubeCL's devices and options, so those crates are read too.
        self._versions = {
            name: version
            for name, version in listing.crates_of(release).items()
            if name.startswith(("burn", "cubecl"))
        }
        self._manifests: dict[str, dict[str, Any]] = {}
        self.parsed: dict[str, Module] = {}

    def burns(self) -> list[str]:
        return sorted(name for name in self._versions if listing.is_burn_crate(name))

    def root(self, crate: str) -> Module | None:
        if crate not in self._versions:
            return None
        if crate not in self.parsed:
            folder = self._folder(crate)
            file = folder / self.manifest(crate).get("lib", {}).get("path", "src/lib.rs")
            self.parsed[crate] = CrateParser(crate, folder, has_records=self._has_records).parse(file)
        return self.parsed[crate]

    def manifest(self, crate: str) -> dict[str, Any]:
        if crate in self._versions and crate not in self._manifests:
            self._manifests[crate] = packages.manifest(self._folder(crate))
        return self._manifests.get(crate, {})

    def dependencies(self, crate: str) -> Iterator[tuple[str, str, dict[str, Any]]]:
        """For every target: the name that the crate uses, the package's own name, and its settings."""
        manifest = self.manifest(crate)
        for table in (manifest, *manifest.get("target", {}).values()):
            for name, settings in table.get("dependencies", {}).items():
                if isinstance(settings, str):
                    yield name, name, {}
                else:
                    yield name, settings.get("package", name), settings

    def _folder(self, crate: str) -> Path:
        return cargo.release(crate, self._versions[crate], offline=self._offline)
