"""Where a failure's message ends, among the output and the chat that follow it."""

from index.reading import markers

LIMIT = 6_000


def read_message(text: str, start: int) -> tuple[str, int]:
    """The message that begins at `start`, and where it ends."""
    lines = text[start : start + LIMIT].split("\n")
    # A paragraph that may be something else is kept only if a backtrace then closes the message.
    sure_length = seen_length = position = 0
    first = previous = ""
    is_after_gap = is_in_doubt = False
    for number, line in enumerate(lines):
        position += len(line) + 1
        if not line.strip():
            is_after_gap = bool(first)
            continue
        if number > 0 and _is_other(line, has_begun=bool(first)):
            if markers.BACKTRACE.search(line):
                sure_length = seen_length
            break
        if is_after_gap and not _continues(first, previous, line):
            is_in_doubt = True
        first = first or line
        previous = line
        is_after_gap = False
        seen_length = position - 1
        if not is_in_doubt:
            sure_length = seen_length
    return text[start : start + sure_length].strip(), start + sure_length


def line_end(text: str, position: int) -> int:
    end = text.find("\n", position, position + LIMIT)
    return min(len(text), position + LIMIT) if end < 0 else end


def _is_other(line: str, *, has_begun: bool) -> bool:
    """A message may well begin like a crash, a compiler's error or Cargo's "Running"."""
    if not has_begun and (markers.CRASH.search(line) or markers.COULD_BE_MESSAGE.match(line)):
        return bool(markers.CARGO_SUMMARY.match(line, len("error: ")))
    return bool(markers.OTHER_OUTPUT.match(line) or markers.ANOTHER_FAILURE.search(line))


def _continues(first: str, previous: str, line: str) -> bool:
    """Whether a line after an empty one still belongs to the message."""
    is_indented = len(line) - len(line.lstrip()) > len(first) - len(first.lstrip())
    return is_indented or previous.endswith(":") or bool(markers.NEXT_PARAGRAPH.match(line))
