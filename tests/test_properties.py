"""Properties of reading and matching, on generated input."""

import os
import re
import shutil

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from index import Knowledge
from index.reading import markers
from index.text import boilerplate, templates
from tests.support import MATMUL, NOTE, REGISTRY, UNWRAP_ERR, panic

CRATES = ["burn-tensor@0.21.0", "burn-flex@0.22.1", "onnx-ir@0.20.1", "cubecl-wgpu@0.10.0", "ndarray@0.17.2"]

VALUES = st.one_of(
    st.integers(0, 2**64).map(str),
    st.lists(st.integers(0, 4096), min_size=1, max_size=4).map(str),
    st.sampled_from(["F32", "Bool(Native)", "Cuda(0)", "Shape { dims: [2, 3] }", "node_17", "1e-5"]),
)
CHAT = st.sampled_from(["", "hi all, any idea?\n", "Epoch 3, loss 0.25\n\n", "   Compiling app v0.1.0\n"])
PREFIXES = st.sampled_from(["", "> ", "2026-01-02T03:04:05.1234567Z ", "trainer-1  | ", "\x1b[31m"])
FRAGMENTS = st.sampled_from(
    [
        *re.split(r"(?<=[ /:])", panic(MATMUL)),
        "\n",
        "```",
        "'",
        '{"',
        "\\",
        "error[E0308]: ",
        "Error: ",
        "\x1b[",
        "\ud800",
    ]
)


@pytest.fixture(scope="module")
def catalogued(tmp_path_factory):
    """Real crates, fetched by Cargo."""
    knowledge = Knowledge(tmp_path_factory.mktemp("home"))
    if not (shutil.which("cargo") and knowledge.fetch(CRATES)):
        (pytest.fail if os.getenv("CI") else pytest.skip)("cargo cannot fetch Burn's source")
    return knowledge


@pytest.fixture(scope="module")
def places(catalogued):
    """A template with almost no words, or with no words between two values, cannot give them back."""

    def is_readable(template):
        literals = templates.parse(template).literals
        words = boilerplate.letter_count(boilerplate.mask("0".join(literals)))
        return words >= 12 and all(len(literal) > 1 for literal in literals[1:-1])

    found = [origin.places[0] for origin in catalogued.store.indexes().catalog.origins()]
    return st.deferred(lambda: st.sampled_from([each for each in found if is_readable(each.site.template)]))


@settings(max_examples=1_500)
@given(data=st.data(), chat=CHAT, prefix=PREFIXES)
def test_a_filled_template_is_found_again_with_its_values(catalogued, places, data, chat, prefix):
    crate, _, path, _, site = data.draw(places)
    template = templates.parse(site.template)
    values = [data.draw(VALUES) for _ in template.names]
    message = "".join(
        literal + value for literal, value in zip(template.literals, [*values, ""], strict=True)
    )
    printed = panic(
        message if site.kind == "panic" else UNWRAP_ERR + message,
        f"{REGISTRY}/{crate.name}-{crate.version}/{path}:{site.line}",
    )
    paste = chat + "".join(prefix + line for line in printed.splitlines(keepends=True))

    finding = catalogued.diagnose(paste, asked=False).findings[0]

    assert finding.tier == "exact"
    if finding.source == "catalog":
        assert template.shape.rstrip(".!") in [
            templates.parse(each).shape.rstrip(".!") for each in finding.templates
        ]
        assert finding.captures == values
    else:  # a guide may cover only a part of the message, or spell out a value
        assert all(capture in message for capture in finding.captures)


@settings(max_examples=300)
@given(st.lists(st.one_of(FRAGMENTS, st.text(max_size=8)), max_size=60).map("".join))
@example("panicked at 'x', a.rs:" + "9" * 5_000)
def test_any_text_gets_a_diagnosis(knowledge, text):
    diagnosis = knowledge.diagnose(text, asked=False)
    assert not diagnosis.speak or diagnosis.findings[0].tier in ("exact", "location")


@given(st.text(max_size=200).filter(lambda text: not markers.START.search(text)))
def test_chat_around_a_code_block_changes_nothing(knowledge, chat):
    clean = knowledge.diagnose(panic(MATMUL), asked=False).findings
    assert (
        knowledge.diagnose(f"{chat}```{panic(MATMUL).replace(NOTE, '')}```{chat}", asked=False).findings
        == clean
    )
