"""What terminals, CI systems and chat add to a program's output. Reading and redaction both look past it."""

import re
from itertools import islice

from index.text import wrapping
from index.text.edited import Edited

FENCE = "```"

_FENCE = re.compile(FENCE)
# Copying often loses or replaces the escape character of a colour code.
_CONTROL = re.compile(
    r"\x1b[\]_][^\x07\x1b\n]{0,300}(?:\x07|\x1b\\)"
    r"|(?:\x1b|␛|\^\[|\\u001b|\\x1b|\\033|\ufffd)\[[0-9;?]{0,30}[A-Za-z]"
    r"|\[[0-9]{1,2}(?:;[0-9]{1,3}){0,5}m"
    r"|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff]"
)
_SPACES = {"\r\n": "\n", "\r": "\n", "\u2028": "\n", "\u00a0": " "}
_SPACE = re.compile("|".join(_SPACES))
_ENTITIES = {"&lt;": "<", "&gt;": ">", "&amp;": "&"}
_ENTITY = re.compile("|".join(_ENTITIES))
SLACK_LINK = re.compile(r"<((?:https?://|mailto:)[^\s<>|]{1,2000})(?:\|([^<>\n]{1,2000}))?>")
_SLACK_MENTION = re.compile(r"<(?:@[UW]|#C|!subteam\^)[A-Z0-9]+(?:\|[^<>\n]{0,80})?>")
_TIME = r"\d\d:\d\d:\d\d(?:[.,]\d{1,9})?(?:Z|[+-]\d\d:?\d\d)?"
_CLOCK = rf"(?:{_TIME}|\d:\d\d:\d\d)(?: [AP]M| UTC)?"
_DATE = r"(?:\d{4}[-/]\d\d[-/]\d\d|\d\d?[./]\d\d?[./]\d{4})"
_PREFIXES = [
    r"[^\t\n]{1,200}\t[^\t\n]{1,200}\t(?=\d{4}-)",  # gh run view --log
    rf"\d{{4}}-\d\d-\d\d[T ]{_TIME}(?: \d\d[OE][ +]| std(?:out|err) [FP] | |$)",  # CI, kubectl, CRI
    rf"\[(?:{_DATE}[T ])?{_CLOCK}\]:? ?",  # Jenkins
    rf"(?:{_DATE},? )?{_CLOCK}(?::| [|-])?(?: |\t|$)",  # `ts`, and most loggers
    r"\[ {0,6}\d{1,9}\.\d{6}\] ",  # dmesg
    rf"[A-Z][a-z]{{2}} [ \d]\d {_TIME} \S{{1,80}} [^\s:]{{1,80}}: ?",  # journalctl
    r"\[pod/[^\]\s]{1,300}\] ?",  # kubectl --prefix
    r"[A-Za-z][\w.-]{0,80} {1,40}\|(?: |$)",  # Compose
    r"#\d{1,3} \d{1,5}\.\d{1,3}(?: |$)",  # BuildKit
    r"[\w.-]{1,80}\.(?:js|wasm)(?:\?\S{0,40})?:\d+(?::\d+)? ",  # a browser's console
    r"##\[error\]",
    r" {0,3}>(?: |$|(?=[>\w=]))",  # quotation
]
_GITLAB_CONTINUATION = re.compile(rf"\n\d{{4}}-\d\d-\d\dT{_TIME} [0-9a-f]{{2}}[OE]\+")
_PREFIX = re.compile(f"^(?:{'|'.join(_PREFIXES)}){{1,6}}", re.MULTILINE)
# Jenkins puts two spaces after the time. The second is no indentation if every line has it.
_TIME_AND_TWO_SPACES = re.compile(rf"^{_TIME}  ", re.MULTILINE)
_TIME_AND_ONE_SPACE = re.compile(rf"^{_TIME} \S", re.MULTILINE)
_PANIC_HEADER = re.compile(r"thread '[^'\n]{0,300}'(?: \(\d+\))?\s+panicked")
# Plain words before a header are somebody's sentence.
_COULD_BE_PREFIX = re.compile(r"(?=.*(?:[^a-zA-Z\s]|[A-Z]{2})).*[\s\]|:]")
_PREFIX_LIMIT = 200
_HEADER_LIMIT = 20


def without_markup(text: Edited) -> Edited:
    """Slack links `main.rs`, as `.rs` is a country's domain, and escapes three characters."""
    text = text.without(_GITLAB_CONTINUATION).without(_CONTROL).sub(_SPACE, lambda space: _SPACES[space[0]])
    text = text.sub(SLACK_LINK, lambda link: link[2] or link[1]).without(_SLACK_MENTION)
    return text.sub(_ENTITY, lambda entity: _ENTITIES[entity[0]])


def without_layout(text: Edited) -> Edited:
    """Each line as the program printed it, and each code fence on a line of its own."""
    text = text.sub(_FENCE, lambda _: f"\n{FENCE}\n")
    widths = [len(line) for line in text.text.split("\n")]
    if not _TIME_AND_ONE_SPACE.search(text.text):
        text = text.without(_TIME_AND_TWO_SPACES)
    text = text.without(_PREFIX)
    if repeated := _repeated_prefixes(text.text):
        text = text.without(re.compile(f"^(?:{'|'.join(repeated)})", re.MULTILINE))
    return wrapping.rejoin(text, widths)


def _repeated_prefixes(text: str) -> list[str]:
    """Whatever stands before a panic's header and again before its message or its note, as patterns."""
    patterns = []
    for header in islice(_PANIC_HEADER.finditer(text), _HEADER_LIMIT):
        prefix = text[text.rfind("\n", 0, header.start()) + 1 : header.start()]
        if len(prefix) > _PREFIX_LIMIT or not _COULD_BE_PREFIX.fullmatch(prefix):
            continue
        pattern = re.sub(r"\d+", r"\\d++", re.escape(prefix.rstrip()))
        if prefix[-1].isspace():
            pattern += r"(?:[ \t]|$)"
        rest = text[header.start() : header.end() + 6_000].partition("\n")[2]
        if re.search(rf"\A{pattern}|^{pattern} *note: ", rest, re.MULTILINE):
            patterns.append(pattern)
    return list(dict.fromkeys(patterns))
