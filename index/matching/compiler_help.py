"""rustc's own `help:` lines, each with the code that it proposes."""

import re

_LIMIT = 2
_LONGEST_CODE = 160
# These explain a rule, lead to code that does not compile either, or add a crate of another release.
_NO_FIX = ("items from traits", "other types", "with different arguments", "if you import", "cargo add")


def helps(message: str) -> list[str]:
    found = []
    for part in re.split(r"^(?=help: )|(?<=[-^=] )(?=help: )", message, flags=re.MULTILINE)[1:]:
        sentence, _, below = part.removeprefix("help: ").partition("\n")
        if any(words in sentence for words in _NO_FIX):
            continue
        if code := _proposed(below):
            sentence = f"{sentence.rstrip(':')}: `{code}`"
        found.append(sentence.strip())
    return found[:_LIMIT]


def _proposed(below: str) -> str | None:
    """A changed line, or a path on a line of its own. A change of several lines is too long to quote."""
    below = re.split(r"^(?:note|help): ", below, flags=re.MULTILINE)[0]
    if path := re.match(r" +(\w+(?:::\w+)+)$", below, re.MULTILINE):
        return path[1]
    lines = re.findall(r"^ *\d+ +[+~] +(.+)", below, re.MULTILINE)
    lines = lines or re.findall(r"^ *\d+ +\| +(.+)\n *\| +[+~][ +~]*$", below, re.MULTILINE)
    is_one_change = len(lines) == 1 or all(line.startswith("use ") for line in lines)
    if lines and is_one_change and len(lines[0]) <= _LONGEST_CODE:
        return str(lines[0]).replace("`", "'")
    return None
