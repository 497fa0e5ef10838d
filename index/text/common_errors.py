"""The errors of Rust's standard library and of the commonest crates, which any program can print."""

import re

from index.text import boilerplate

# What `Display` prints, in lower case and with 0 for each number.
_WORDS = (
    # std::io
    *("no such file or directory", "permission denied", "entity not found", "entity already exists"),
    *("the system cannot find the file specified", "the system cannot find the path specified"),
    *("no space left on device", "too many open files", "resource temporarily unavailable"),
    *("connection refused", "connection reset by peer", "address already in use", "operation timed out"),
    *("failed to fill whole buffer", "failed to write whole buffer", "unexpected end of file"),
    *("stream did not contain valid utf-0", "invalid input parameter", "operation would block"),
    "failed to lookup address information: name or service not known",
    # Numbers, text, slices, time and the environment
    *("invalid digit found in string", "cannot parse integer from empty string", "invalid float literal"),
    *("number too large to fit in target type", "number too small to fit in target type"),
    *("number would be zero for non-zero type", "cannot parse float from empty string"),
    *("provided string was not true or false", "too many characters in string"),
    *("cannot parse char from empty string", "converted integer out of range for char"),
    *("out of range integral type conversion attempted", "could not convert slice to array"),
    *("invalid utf-0 sequence of 0 bytes from index", "incomplete utf-0 byte sequence from index"),
    *("invalid utf-0: lone surrogate found", "nul byte found in provided data at position"),
    *("environment variable not found", "environment variable was not valid unicode"),
    *("invalid socket address syntax", "invalid ip address syntax", "invalid ipv0 address syntax"),
    *("second time provided was later than self", "an error occurred when formatting an argument"),
    # The standard library's own panics
    *("chunk size must be non-zero", "window size must be non-zero", "removal index (is 0) should be < len"),
    *("insertion index (is 0) should be <= len", "at split index (is 0) should be <= len", "mid > len"),
    *("overflow when subtracting durations", "overflow when adding durations"),
    *("overflow when adding duration to instant", "overflow when subtracting duration from instant"),
    *(
        "cannot convert float seconds to duration",
        "min > max, or either was nan",
        "failed printing to stdout",
    ),
    *("argument of integer logarithm must be positive", "failed to spawn thread"),
    "user-provided comparison function does not correctly implement a total order",
    # rand
    *("cannot sample empty range", "is outside range [0.0, 0.0]"),
    # Locks, cells and channels
    *("poisoned lock: another task failed inside", "already mutably borrowed", "already borrowed"),
    *("receiving on a closed channel", "sending on a closed channel", "receiving on an empty channel"),
    *("timed out waiting on channel", "channel is empty and sending half is closed"),
    # serde, serde_json and toml
    *("eof while parsing a value", "eof while parsing a string", "eof while parsing a list"),
    *("eof while parsing an object", "expected value", "expected ident", "key must be a string"),
    *("trailing characters", "trailing comma", "invalid escape", "invalid number", "number out of range"),
    *("recursion limit exceeded", "missing field", "duplicate field", "toml parse error"),
    "found while parsing a string",
    # tokio, reqwest, url and chrono
    *("deadline has elapsed", "channel closed", "error sending request for url", "tcp connect error"),
    *("error decoding response body", "relative url without a base", "input contains invalid characters"),
    "premature end of input",
)
# What `Debug` prints, and sentences with a part that varies.
_FORMS = (
    r'\bOs \{ code: -?\d+, kind: \w+, message: "[^"]*"?',
    r"""(?:[A-Z][^A-Z:"(]{0,200})?\(os error -?\d+\)|\bos error\b""",
    r"\b(?:kind: |Kind\(|ParseError\()\w+",
    r"\b(?:Parse(?:Int|Float|Bool|Char)|(?:From)?Utf(?:8|16)|(?:Char)?TryFrom(?:Int|Slice|Char|FloatSecs)?"
    r"|AddrParse|SystemTime|StripPrefix|Nul|Borrow(?:Mut)?|Poison|(?:Try)?(?:Recv|Send)|RecvTimeout|TryLock"
    r"|TryReserve|Var|Join|Toml|I[Oo]|Parse|Json|Serde|Connect)?Error\b",
    r"\b(?:Os|I[Oo]|Custom|Some|None|NotPresent|NotUnicode|Disconnected|WouldBlock|Elapsed|Parse(?:Int|Float)"
    r"|(?:Serde)?Json|RelativeUrlWithoutBase|[Rr]eqwest|hyper(?:_util)?|client::legacy)\b",
    r"\b(?:code|message|error|source|inner|bytes|valid_up_to|error_len|line|column|path|url):",
    r"\b(?:at )?line \d+,? column \d+",
    r"\b(?:(?:start|end) )?byte index \d+ is (?:not a char boundary|out of bounds).*",
    r"(?:copy_from_slice: )?source slice length \(\d+\) does not match destination slice length",
    r"\b(?:Cannot (?:start|drop) a runtime|there is no reactor running|Cannot block the current thread).*",
    r"\bUnequalLengths \{.*|\b(?:CSV error: )?(?:record \d+ .*)?found record with \d+ fields.*",
    r'\binvalid (?:type|value|length):? (?:"[^"]*"|[^,"]){0,200}, expected (?:an? |struct )?\w+',
    r"\bunknown (?:field|variant) \w+, expected (?:one of )?\w+(?:(?:,| or) \w+)*",
)


def own_letters(flat: str) -> int:
    """How many letters are neither Rust's boilerplate nor those of a common error."""
    rest = re.sub("|".join(_FORMS), " ", boilerplate.mask(flat))
    rest = re.sub(r"\d+", "0", rest.lower())
    for words in _WORDS:
        rest = rest.replace(words, " ")
    # Someone who edits a pattern may keep only a part of the words.
    if any(rest.strip(' 0"(){}.,:') in words for words in _WORDS):
        return 0
    return boilerplate.letter_count(rest)
