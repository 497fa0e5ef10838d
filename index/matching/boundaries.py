"""Whether matched words are a message of their own, or only a part of some other sentence."""

import re

from index.text import boilerplate
from index.text.boilerplate import MIN_LETTERS
from index.text.flat_text import FlatText
from index.text.patterns import TemplateMatch

_BEFORE_MESSAGE = re.compile(r"""(?:^|\n|[:(\["{] ?|\. |=> |, )$""")
_AFTER_MESSAGE = re.compile(r"""[.!]? ?(?:$|\n|[:)"}\],]|\. )""")
_PROSE_WORD = re.compile(r"\b[a-z]{2,} (?=[a-z]{2})")


def starts_message(found: TemplateMatch, text: FlatText) -> bool:
    """It starts a line, or follows a wrapper's colon, bracket or quote."""
    return bool(_BEFORE_MESSAGE.search(text.flat[max(0, found.start - 3) : found.start]))


def is_whole_message(found: TemplateMatch, text: FlatText) -> bool:
    if text.is_prose:
        return fills_line_or_quotation(found, text)
    return starts_message(found, text) and bool(_AFTER_MESSAGE.match(text.flat, found.end))


def fills_line_or_quotation(found: TemplateMatch, text: FlatText) -> bool:
    literals = [text.flat[start:end].strip() for start, end in found.literal_spans]
    if any(all(literal in quotation for literal in literals) for quotation in text.quotations):
        return True
    before = text.masked[: found.start].rpartition("\n")[2]
    after = text.masked[found.end :].partition("\n")[0]
    return boilerplate.letter_count(before + after) < MIN_LETTERS and not wraps_sentence(found, text)


def wraps_sentence(found: TemplateMatch, text: FlatText) -> bool:
    """Its values, or what follows its colon, hold a sentence. That sentence is the real error."""
    end = len(text.flat) if text.flat.startswith(":", found.end) else found.end
    all_words = len(_PROSE_WORD.findall(text.masked[found.start : end]))
    own_words = len(_PROSE_WORD.findall(found.literal))
    return all_words - own_words > 2
