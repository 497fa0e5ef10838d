"""Mend what OCR, trained on prose, gets wrong in Rust's output."""

import re

# A backtick comes out as any small, high mark, or as two.
_HIGH_MARKS = "`\u2018\u2019\u201c\u201d\u00b0\u2122"
_OPENING = rf"(?<![\w)\]>])(?:[~*'\"]?[{_HIGH_MARKS}]{{1,2}}|[~*](?=[\w&<])|~(?=\n\w))"
_CLOSING = rf"(?<! )[{_HIGH_MARKS}~*'\"]{{1,2}}(?=[\s,.:;)]|$)"
# A terminal may have wrapped it, but the compiler's next line is no part of it.
_INSIDE = rf"(?:[^{_HIGH_MARKS}~\n]|\n(?![ \d]*\|| *-->))"
# With its closing mark lost or read as "-" or ">", a quotation is taken to be one name.
_NAME = r"[\w:&]*(?:\n[\w:]*(?=\w[->]))?\w(?:<[^<>\n]*>|\(\))?"
_QUOTATION = re.compile(
    rf"{_OPENING}(?:(?P<whole>(?! ){_INSIDE}{{1,300}}?)(?P<closing>{_CLOSING})"
    rf"|(?P<name>{_NAME})[->]?(?=[\s,.]|$))"
)
_ERROR_CODE = re.compile(
    r"^ ?error ?[\[{(|lI]{1,2} ?[E\u00a3]([\dOQ@\u00a9\u00ae]{4,5}) ?[\]})|lIJ\\]{1,2} ?:", re.MULTILINE
)
_ZEROS = str.maketrans("OQ@\u00a9\u00ae", "00000")
_REPAIRS = [
    (re.compile(pattern, re.MULTILINE), replacement)
    for pattern, replacement in [
        # A slashed or dotted zero, in a number.
        (r"(?<=[\d\[ .-])[@\u00a9\u00ae](?=[\d.,\]])|(?<=\d)[@\u00a9\u00ae]", "0"),
        (r"(?<=[ (])[\u00a9\u00ae](?=[ )]|$)", "0"),
        (r"(?<=\w): ?: ?(?=[\w<])|(?<=\w) ::(?=\w)", "::"),
        (r"(?<=\)) (?=\.[a-z])", ""),
        (r"(?<=\w) ?\. ?rs ?: ?(?=\d)", ".rs:"),
        (r"(\.rs:\d+)[.;](?=\d)", r"\1:"),
        (r"[\u00a3#](?=(?:16|32|64)\b)", "f"),
        (r"\b[I1l]/[O0]{1,2}(?= error)", "I/O"),
        (r"\([0o]{1,2}s error", "(os error"),
        # One letter, read twice.
        (r"\blL(?=[a-z])", "l"),
        (r"(?<=[ /])sr(?:[a-z]c|c[a-z])(?=\n?/)", "src"),
        # One straight quote, read twice.
        (r"\u2018'(?=\w)|(?<!\w)'\u2018(?=\w)|(?<=\w)(?:'\u2019|\u2019')", "'"),
        # The compiler's margin, and its underlining, which also spoils the word after it.
        (r"^( +)[I1l!\]](?= {2}|$)", r"\1|"),
        (r"(?<=  )(?:\S*(?:AA|aaa|A\^)\S*|[A-Z]*A[A-Z]A[A-Z]*|AN?(?= [a-z]))(?= |$)", "^^^"),
        (r"(?<=\^ )\w{1,3}(?= \S+ in \S+(?: {2}|$))", "no"),
        (r"^( *)[-\u2014~]{1,3}> ", r"\1--> "),
        (r"^[= ]{2,}Tensor Operation Error[= ]*$", "=== Tensor Operation Error ==="),
        (r"^( *Operation: ?)\W+(\w[\w ]*)\W*$", r"\1'\2'"),
        (r"^thread \W{1,2}([\w:<>-]+)\W{1,2}(?= )", r"thread '\1'"),
    ]
]


def mend(text: str) -> str:
    text = _ERROR_CODE.sub(lambda code: f"error[E{code[1].translate(_ZEROS)[-4:]}]:", text)
    for pattern, replacement in _REPAIRS:
        text = pattern.sub(replacement, text)
    return _QUOTATION.sub(_requote, text).replace("\u00b0", "`")


def _requote(found: re.Match[str]) -> str:
    has_straight_quote = found["closing"] in ("'", '"')  # which is seldom a misread backtick
    if re.match(r"\*\w", found[0]) and (has_straight_quote or found["name"]):
        return found[0]  # a dereference
    if has_straight_quote:
        return f"{found['closing']}{found['whole']}{found['closing']}"
    return f"`{found['whole'] or found['name']}`"
