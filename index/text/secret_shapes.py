"""Secrets that show by their own form: a vendor's prefix, a key's armour, or a place in a URL or header."""

from collections.abc import Iterator
from functools import cache
from typing import Any

import re2

from index.text.edited import Span
from index.text.flat_text import as_ascii
from index.text.secret_names import SECRET_NAME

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
_CHARACTER = r"""[^\s"'`\\]"""
_IN_URL = r"""[^\s"'`\\<>|&]"""
_KEY_BEGINS = r"-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----"
_COLOUR = r"\[[0-9;]*m"

# The last group that a pattern matches is the secret.
_PATTERNS = (
    rf"{_KEY_BEGINS}(?s:(.*?))-----END [A-Z ]*PRIVATE KEY",
    # A paste may be cut before the key's last line, and a log puts a timestamp before each.
    rf"{_KEY_BEGINS}((?:(?:\s|\\n)+(?:\S+ )?[A-Za-z0-9+/=]{{20,}})+)",
    rf"(?:\b|\\n|{_COLOUR})({'|'.join(_VENDOR_TOKENS)})",
    r"""://([^\s/:@"'<>|]*:[^\s/"'<>|]+|[\w-]{20,})@""",
    r"(?:hooks\.slack(?:-gov)?\.com/[a-z]+|discord(?:app)?\.com/api/webhooks|webhook\.office\.com/\w+)"
    rf"/({_IN_URL}+)",
    r"(?:[?&]|&amp;)(?i:sig|jwt|key|token|(?:x-amz-|x-goog-)?(?:signature|credential|security-token)"
    rf"|[\w-]*{SECRET_NAME})=({_IN_URL}+)",
    rf"""(?i:authorization)\\?["']?[:=] *\\?["']?(?:(?i:basic|bearer|token) +)?({_CHARACTER}{{8,}})""",
    r"\bBearer +([\w.~+/=-]{16,})",
    r"\b(?:Set-)?Cookie: *([^\s=]+=[^\r\n\f`]*)",
    rf"""\bcurl [^\n]*?(?:-u|--user) +["']?[^\s:]+:({_CHARACTER}+)""",
    rf"--(?:password|token|api-key)[ =]([^\s\"'`\\-]{_CHARACTER}{{3,}})",
    # A command's arguments as `Debug` prints them, and an environment variable as Kubernetes writes it.
    rf"""--(?:{SECRET_NAME}|token)\\*",?\s+\\*"([^"\\\n]+)""",
    rf"""{SECRET_NAME}\\*",\s*\\*"?value\\*"?:\s*\\*"([^"\\\n]+)""",
    # serde quotes the value that it refused, and a configuration library then names the key.
    r"""(?:invalid (?:type|value): (?:found )?[a-z ]+|unknown variant )\\*["`]([^\n]*?)\\*["`], expected """
    rf"""[^\n]*?\s(?:for key|in) \\*["`][\w.-]*{SECRET_NAME}\\*["`]""",
)


def find(text: str) -> Iterator[Span]:
    data = as_ascii(text)
    # Most texts hold none, and one search is much cheaper than one for each kind.
    if _any_kind().search(data):
        for pattern in _compiled():
            for found in pattern.finditer(data):
                yield found.span(found.lastindex)


@cache
def _any_kind() -> Any:
    return re2.compile("|".join(f"(?:{pattern})" for pattern in _PATTERNS).encode())


@cache
def _compiled() -> list[Any]:
    return [re2.compile(pattern.encode()) for pattern in _PATTERNS]
