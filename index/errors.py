"""Faults that the user can mend. Their text says how."""


class BurnerrError(Exception):
    """Base of the errors that are shown as a sentence, without a traceback."""


class InputError(BurnerrError):
    """The input cannot be read, or is past a limit."""


class ModelError(BurnerrError):
    """The embedding model cannot be loaded."""


class SourcesError(BurnerrError):
    """`sources.json` cannot be read."""


class CatalogError(BurnerrError):
    """The catalog cannot be read or written."""


class DamagedCatalogError(CatalogError):
    """The catalog's file must be made again."""
