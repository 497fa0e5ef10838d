"""The words that every front end uses for a finding."""

from index import Finding

NOTHING_IN_PICTURE = "I read the picture, and made out no failure in it. Paste the failure as text."
NO_ANSWER = "I don't know this one."
_VALUE_LIMIT = 120
_TIERS = {
    "exact": "Exact match",
    "location": "Matched by its line",
    "similar": "Similar, not an exact match",
    "unknown": "No match",
}


def heading(finding: Finding) -> str:
    return f"Maybe: {finding.title}" if finding.tier == "similar" else finding.title


def values(finding: Finding) -> str:
    """The user's values under the names that the source gives them."""
    pairs = []
    for name, value in finding.values.items():
        shown = value if len(value) <= _VALUE_LIMIT else value[:_VALUE_LIMIT] + "…"
        pairs.append(f"{name} = {shown}")
    return ", ".join(pairs)


def facts(finding: Finding, *, with_test: bool = True) -> tuple[str, ...]:
    """How the finding was made, and how far to trust it."""
    found = [_TIERS[finding.tier]]
    if finding.location:
        found.append(str(finding.location))
    if finding.test and with_test:
        found.append(f"in test {finding.test}")
    if finding.own_frame:
        found.append(f"called from {finding.own_frame}")
    if finding.origin:
        found.append(finding.origin)
    if finding.burn and finding.source in ("guide", "catalog", "api"):
        found.append(f"for Burn {finding.burn}")
    if finding.source == "api":
        found.append("read from Burn's source")
    elif finding.verified:
        found.append(f"fix verified on Burn {', '.join(finding.verified)}")
    elif len(finding.solutions) > len(finding.taught):
        found.append("fix not verified")
    if finding.source == "catalog" and finding.releases:
        first, last = finding.releases[0], finding.releases[-1]
        found.append(f"message in {first}" if first == last else f"message in releases {first} to {last}")
    return tuple(found)
