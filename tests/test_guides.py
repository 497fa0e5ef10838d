"""The guides in data/: each can be found, reads well, and says "verified" only with a current proof."""

import re
from collections import defaultdict

import pytest

from index.records import guides, proofs, tailoring
from index.text import templates
from index.versions import releases
from tools.prove.claims import check_claim, claims

LOADED = list(guides.read_guides())
GUIDES = {each.id: each for each in LOADED if not isinstance(each, str)}
PROOFS = [proofs.read_proof(path) for path in proofs.PROJECT.glob("guides/*.rs")]
PLACEHOLDER = re.compile(r"\$\{(\w+)")
CODE = re.compile(r"`[^`]*`")


def panic(message, crate=None):
    place = f"/home/me/.cargo/registry/src/registry.example-0123abcd/{crate}-0.0.1/" if crate else ""
    return f"thread 'main' panicked at {place}src/lib.rs:1:1:\n{message}\n"


def filled(template):
    literals = templates.parse(template).literals
    return literals[0] + "".join(f"{number}{literal}" for number, literal in enumerate(literals[1:], 71))


def prose(guide):
    return [guide.title, guide.cause, *(each.text for each in guide.solutions), *guide.prevention]


def value_names(guide):
    return [{*templates.parse(message.text).names} - {""} for message in guide.messages]


def test_every_guide_loads():
    assert [each for each in LOADED if isinstance(each, str)] == []
    assert len(GUIDES) >= 200


def test_every_guide_can_be_found_and_has_advice():
    assert [name for name, guide in GUIDES.items() if not (guide.scenarios and guide.solutions)] == []


def test_no_two_guides_share_a_title_a_message_or_a_site():
    owners = defaultdict(list)
    for guide in GUIDES.values():
        shapes = [templates.parse(message.text).shape.rstrip(".:") for message in guide.messages]
        for claim in [tailoring.fill(guide.title, {}), *shapes, *guide.sites]:
            owners[claim].append(guide.id)
    assert {claim: names for claim, names in owners.items() if len(names) > 1} == {}


def test_each_message_finds_its_own_guide(knowledge):
    strays = {}
    for guide in GUIDES.values():
        for message in guide.messages:
            text = panic(filled(message.text), next(iter(guide.crates), None))
            # A foreign message counts only beside a sign of Burn.
            text = f"use burn::prelude::*;\n\n{text}" if message.foreign else text
            first = knowledge.diagnose(text, asked=False).findings[0]
            if first.id != guide.id or (first.tier == "exact") == guide.wrapper:
                strays[guide.id, message.text] = first.id, first.tier
    assert strays == {}


def test_sites_are_in_catalogued_crates():
    crates = {rule.file.partition("/")[0] for guide in GUIDES.values() for rule in guide.sites}
    assert crates - releases.listed_names() == set()


def test_placeholders_name_values_that_a_message_captures():
    unknown = {
        guide.id: names
        for guide in GUIDES.values()
        if (
            names := set(PLACEHOLDER.findall(" ".join(prose(guide)))).difference(
                {"operation"}, *value_names(guide)
            )
        )
    }
    assert unknown == {}


def test_advice_reads_well_with_no_values_and_with_each_message_s():
    """A plain `${name}` with no value would show as its bare name, and a lost value leaves a gap."""
    faults = []
    for guide in GUIDES.values():
        for names in [set(), *value_names(guide)]:
            for text in prose(guide):
                marked = re.sub(r"\$\{(\w+)\}", r"${\1|<unset>}", text)
                words = tailoring.fill(marked, dict.fromkeys(names, "7"))
                if "<unset>" in words or re.search(
                    r"\$\{|  | \(\)| [,;)]|\. \.(?!\w)|^ | $", CODE.sub("code", words)
                ):
                    faults.append((guide.id, words))
    assert sorted(set(faults)) == []


def test_every_claim_has_a_current_pass_and_every_pass_a_claim():
    """`check_claim` also holds each proof to its form: a header, an assertion, and a short example."""
    expected = set()
    for proof in PROOFS:
        claimed = [release for release in proofs.releases(proofs.PROJECT) if claims(proof, release)]
        assert claimed, f"{proof.name} claims no release."
        for release in claimed:
            _, solution = check_claim(proof, release)
            expected.add((proof.name, release, proof.digest, proofs.digest(solution.text)))
    passes = proofs.read_passes(proofs.VERIFIED)
    recorded = {(each.file, each.burn, each.proof, each.solution) for each in passes}
    assert recorded ^ expected == set(), "Run `make prove`."
    assert sum(bool(guide.proofs) for guide in GUIDES.values()) >= 400


def test_each_pass_raised_a_message_or_a_site_that_its_guide_still_has():
    lapsed = [
        (guide.id, proof.raised)
        for guide in GUIDES.values()
        for proof in guide.proofs
        if proof.raised and proof.raised not in [each.text for each in (*guide.messages, *guide.sites)]
    ]
    assert lapsed == [], "Run `make prove`."


@pytest.mark.parametrize(
    ("message", "guide"),
    [
        ("max_pool2d_with_indices: unsupported dtype Flex32", "flex-unsupported-float-dtype"),
        ("float_cumprod: unsupported dtype Flex32", "flex-unsupported-float-dtype"),
        ("sum_dim: unsupported dtype Flex32", "flex-unsupported-float-dtype"),
        ("mean_dim: unsupported dtype Flex32", "flex-unsupported-float-dtype"),
        ("int_mask_where: unsupported dtype F32", "flex-unsupported-int-dtype"),
    ],
)
def test_flex_s_dtype_panics_have_proven_code(knowledge, message, guide):
    first = knowledge.diagnose(panic(message, "burn-flex").replace("0.0.1", "0.22.1"), asked=False).findings[
        0
    ]
    assert (first.id, bool(first.example)) == (guide, True)
    assert bool(first.verified) == message.startswith(("sum_dim", "int_mask_where"))  # the proofs raise these
    assert message.split()[-1] in first.title
