"""Masks secrets in text before it is stored, logged or quoted.

A panic is full of things that look random (hashes in paths, commit ids) and of words such as "token" and
"key", so nothing is masked for its entropy: a secret needs a vendor's prefix or a telling name before it.
"""

from functools import cache
from typing import Any

import re2

MASK = "[redacted]"

_VENDOR_TOKENS = (
    r"(?:xox[a-z](?:\.xox[a-z])?|xapp|xwfp)-[\w-]{10,}",  # Slack
    r"gh[pousr]_\w{20,}|github_pat_\w{20,}",
    r"gl(?:pat|dt|rt|rtr|cbt|ptt|ft|imt|agent|oas|soat|ffct|wt)-[\w.-]{15,}[\w-]",  # GitLab
    r"bk(?:ua|aa|aj|ar|ct|pt|pat|ps)_[\w.-]{19,}[\w-]",  # Buildkite
    r"CCI(?:PAT|PRJ)_\w{20,}",  # CircleCI
    r"(?:AKIA|ASIA|ABIA|ACCA)[0-9A-Z]{16,}",  # AWS
    r"(?:hf|api_org|npm)_[A-Za-z0-9]{30,}",
    r"pypi-AgE[\w-]{30,}|dckr_pat_[\w-]{20,}|wandb_v1_\w{30,}|cio[A-Za-z0-9]{32}\b",
    r"AIza[\w-]{35,}|ya29\.[\w-]{20,}",  # Google
    r"sk-(?:(?:ant|proj|svcacct)-[\w-]{20,}|[A-Za-z0-9]{32,})|[sr]k_(?:live|test)_\w{16,}",
    r"eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*",  # JSON web tokens
)
_SECRET_NAME = (
    r"(?i:pass(?:word|wd|phrase)|secret|credentials?|(?:api|access|account|secret|private|signing)[_-]?key"
    r"|(?:access|api|auth|bearer|bot|job|private|refresh|session|circle)[_-]?token)"
)
_VARIABLE = r"(?:\bTOKEN|[A-Z0-9]_(?:TOKEN|KEY|PAT|PASS|AUTH))"
_CHARACTER = r"""[^\s"'`\\]"""
_FIRST = r"""[^\s"'`\\=:>&]"""  # not the rest of `==`, `::` or `=>`, nor a Rust reference
_IN_URL = r"""[^\s"'`\\<>|&]"""
_KEY_BEGINS = r"-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----"
_COLOUR = r"\x1b\[[0-9;]*m"

# The last group that a pattern matches is the secret.
_PATTERNS = (
    rf"{_KEY_BEGINS}(?s:(.*?))-----END [A-Z ]*PRIVATE KEY",
    # A paste may be cut before the key's last line, and a log puts a timestamp before each.
    rf"{_KEY_BEGINS}((?:(?:\s|\\n)+(?:\S+ )?[A-Za-z0-9+/=]{{20,}})+)",
    rf"(?:\b|\\n|{_COLOUR})({'|'.join(_VENDOR_TOKENS)})",
    r"""://([^\s/:@"'<>|]*:[^\s/"'<>|]+|[\w-]{20,})@""",
    r"(?:hooks\.slack(?:-gov)?\.com/[a-z]+|discord(?:app)?\.com/api/webhooks|webhook\.office\.com/\w+)"
    rf"/({_IN_URL}+)",
    r"(?:[?&]|&amp;)(?i:sig|jwt|key|token|(?:x-amz-|x-goog-)?(?:signature|credential|security-token))"
    rf"=({_IN_URL}+)",
    rf"""(?i:authorization)\\?["']?[:=] *\\?["']?(?:(?i:basic|bearer|token) +)?({_CHARACTER}{{8,}})""",
    r"\bBearer +([\w.~+/=-]{16,})",
    r"\b(?:Set-)?Cookie: *([^\s=]+=[^\r\n`]*)",
    rf"""\bcurl [^\n]*?(?:-u|--user) +["']?[^\s:]+:({_CHARACTER}+)""",
    rf"""(?:{_SECRET_NAME}|{_VARIABLE})\\?["']? *[:=] *(?:\\?"([^"\\\n]+)|'([^'\n]+))""",
    rf"(?:{_SECRET_NAME}|{_VARIABLE})=({_FIRST}{_CHARACTER}*)",
    # After a colon or a spaced `=`, a short word is more often a Rust type or prose than a secret.
    rf"""(?:{_SECRET_NAME}|{_VARIABLE})(?:: +| += +)({_FIRST}[^\s"'`\\,;()<:]{{6}}{_CHARACTER}*)""",
    rf"--(?:password|token|api-key)[ =]([^\s\"'`\\-]{_CHARACTER}{{3,}})",
    r"""(?i:token)\\?["']? *[:=] *\\?["']?([\w.~+/=-]{24,})""",
)


def redact(text: str) -> str:
    """Return the text with each secret replaced by a mask. Takes linear time, and is idempotent."""
    data = text.encode(errors="surrogatepass")
    # Most texts hold none, and one search is much cheaper than one for each kind.
    if not _any_kind().search(data):
        return text
    for pattern in _compiled():
        data = pattern.sub(_mask, data)
    return data.decode(errors="surrogatepass")


@cache
def _any_kind() -> Any:
    return re2.compile("|".join(f"(?:{pattern})" for pattern in _PATTERNS).encode())


@cache
def _compiled() -> list[Any]:
    return [re2.compile(pattern.encode()) for pattern in _PATTERNS]


def _mask(match: Any) -> bytes:
    start, end = match.span(match.lastindex)
    return b"".join((match.string[match.start() : start], MASK.encode(), match.string[end : match.end()]))
