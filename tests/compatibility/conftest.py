from tests.storage.conftest import postgres

__all__ = ["postgres"]
