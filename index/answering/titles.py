"""The one line that heads an explanation."""

import re

from index.model.answer import Explanation

_TITLE_LIMIT = 140
_WRAPPER = re.compile(
    r"=== Tensor Operation Error ===.*?Reason:\s*(?:\d+\. )?"
    r"|^called `?Result::unwrap\(\)`? on an `?Err`? value: (?=\S)",
    re.DOTALL,
)


def title_of(explanation: Explanation) -> str:
    """The best advice's title, or else the error's own words."""
    advised = next((advice.title for advice in explanation.advice if advice.title), None)
    title = advised or explanation.recognised.headline or _WRAPPER.sub("", explanation.failure.message)
    line = " ".join(title[: _TITLE_LIMIT * 4].split())
    if len(line) > _TITLE_LIMIT:
        return line[: _TITLE_LIMIT - 1] + "…"
    return line or "A panic with no message"
