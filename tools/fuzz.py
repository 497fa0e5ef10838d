"""Fuzz the paste reader and the matcher with atheris: `python -m tools.fuzz -max_total_time=300`.

It starts from the tests' sample pastes, and stops at an exception or at an input that takes over two seconds.
"""

import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["index"]):
    import msgspec

    from index import InputError, Knowledge
    from index.reading.log import excerpt
    from tests.test_reading import PASTES


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        knowledge, corpus = Knowledge(Path(folder), offline=True), Path(folder, "corpus")
        corpus.mkdir()
        for number, paste in enumerate(PASTES.values()):
            (corpus / str(number)).write_text(paste)
        knowledge.diagnose("", asked=False)

        def diagnose(data: bytes) -> None:
            with suppress(InputError):  # binary input is refused
                msgspec.json.encode(knowledge.diagnose(excerpt([data]), asked=False))

        atheris.Setup([sys.argv[0], str(corpus), "-timeout=2", *sys.argv[1:]], diagnose)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
