"""Knows errors. These names are the public Python interface; docs/architecture.md describes the rest."""

from index.diagnosis import Diagnosis, Finding
from index.errors import BurnerrError, InputError
from index.knowledge import Knowledge
from index.model.failure import Location

__all__ = ["BurnerrError", "Diagnosis", "Finding", "InputError", "Knowledge", "Location"]
