"""How far a printed string reaches, and the literals inside a value that `Debug` or serde printed."""

import re

from index.text.edited import Span

DOUBLE_QUOTES = '"\u201c\u201d\u201e'
SINGLE_QUOTES = "'\u2018\u2019"
QUOTES = f"{DOUBLE_QUOTES}{SINGLE_QUOTES}`"

_VALUE_LIMIT = 20_000
_WRAPPED_LIMIT = 200
_OPENING = re.compile(rf"""(?:b?r#{{0,3}}|[bc])?(\\*+)((?:\\*+"){{3}}|'''|```|[{QUOTES}])""")
_QUOTE_OR_BREAK = re.compile(rf"(?<!\\)(\\*+)([{QUOTES}\n])")
_NUMBER = r"-?(?:0x)?(?:\d[\d.a-f]{0,40}+|[a-f][\da-f])"
_PART = re.compile(
    rf"(?P<string>(?<!\\)\\*+[{DOUBLE_QUOTES}]|(?<=[(\[])[{SINGLE_QUOTES}`]|(?<=, )'(?=.'))"
    # A log's prefix may stand between the lines, so a number counts only as an item of the value.
    rf"|(?P<bare>\[redacted\]|(?:(?<=[\s(])(?<!; )|(?<=\[)(?=\w+,))"
    rf"{_NUMBER}(?:, ?{_NUMBER}){{0,200}}(?=[,)\]]| \}})"
    r"|(?<=\()(?![uif]\d+\))(?=[^\s()]{0,200}\d)[\w+/=.@!#$%^*-]{1,200}+(?=\)))"
    r"|(?P<opening>[(\[{])|(?P<closing>[)\]}])|(?P<other_output>\n\n|```|panicked at|note: run with)"
)


def string_at(text: str, position: int) -> tuple[Span, int] | None:
    """The contents of the string that opens here, and where it ends. It may be escaped, or cut short."""
    opening = _OPENING.match(text, position)
    if opening is None:
        return None
    start, escapes, quote = opening.end(), len(opening[1]), opening[2]
    if len(quote) > 1:
        return _long_string(text, start, opening[1] + quote)
    closers = _closers(quote)
    line_end = None
    for mark in _QUOTE_OR_BREAK.finditer(text, start):
        if line_end is not None and mark.start() > line_end + _WRAPPED_LIMIT:
            break
        if mark[2] == "\n":
            line_end = line_end or mark.start()
        elif mark[2] in closers:
            backslashes = len(mark[1])
            if backslashes < escapes:  # the message around the string has ended
                end = line_end or mark.start()
                return (start, end), end
            # Each escaping doubles the backslashes, and adds one before a quote.
            is_closing = backslashes % (2 * escapes + 2) == escapes
            if is_closing and not text[mark.end() : mark.end() + 1].isalnum():
                return (start, mark.end() - 1 - escapes), mark.end()
            if is_closing and line_end:  # it opens another string
                break
    end = line_end or len(text)
    return (start, end), end


def literals_in(text: str, bracket: int) -> tuple[list[Span], int]:
    """The strings and numbers between this bracket and its partner, and where that ends."""
    spans: list[Span] = []
    depth, position = 0, bracket
    limit = bracket + _VALUE_LIMIT
    while part := _PART.search(text, position, limit):
        position = part.end()
        if part["string"] and (string := string_at(text, part.start())):
            spans.append(string[0])
            position = string[1]
        elif part["bare"]:
            spans.append(part.span())
        elif part["opening"]:
            depth += 1
        elif part["closing"]:
            depth -= 1
        if depth <= 0 or part["other_output"]:
            return spans, position
    return spans, max(position, min(limit, len(text)))


def _closers(quote: str) -> str:
    """An editor that curls the opening quote may leave the closing one straight."""
    if quote in "\"'`":
        return quote
    return DOUBLE_QUOTES if quote in DOUBLE_QUOTES else SINGLE_QUOTES


def _long_string(text: str, start: int, quotes: str) -> tuple[Span, int] | None:
    """TOML's may have several lines. A code block of several lines is output, and no value."""
    end = text.find(quotes, start, start + _VALUE_LIMIT)
    if quotes == "```" and (end < 0 or "\n" in text[start:end]):
        return None
    if end < 0:
        end = min(len(text), start + _VALUE_LIMIT)
        return (start, end), end
    return (start, end), end + len(quotes)
