"""python -m tools.prove [--check] [--since COMMIT | ID...]"""

import argparse
import sys

from bot import settings
from index import BurnerrError
from index.records import proofs
from tools.prove.project import Project
from tools.prove.proving import prove
from tools.prove.selection import changed_and_some_others


def main() -> int:
    parser = argparse.ArgumentParser(
        "python -m tools.prove", description="Compile and run the guides' proofs."
    )
    parser.add_argument("guides", nargs="*", metavar="ID", help="the guides to prove; all by default")
    parser.add_argument("--check", action="store_true", help="fail if verified.json differs; do not write it")
    parser.add_argument("--since", metavar="COMMIT", help="prove those changed since then, and a few others")
    options = parser.parse_args()
    project = Project(proofs.PROJECT)
    try:
        knowledge = settings.load(settings.Settings).knowledge()
        guides = options.guides
        if options.since:
            guides = changed_and_some_others(proofs.PROJECT, project.proofs, options.since)
        held = prove(project, knowledge, proofs.VERIFIED, guides, check=options.check)
    except BurnerrError as error:
        print(error, file=sys.stderr)
        return 2
    return 0 if held else 1


if __name__ == "__main__":
    sys.exit(main())
