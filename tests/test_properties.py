"""Properties of reading and matching, on generated input."""

import os
import re
import shutil
import textwrap
from pathlib import Path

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


FAILURES = {
    "the README's sample": (Path(__file__).parents[1] / "docs/sample-panic.txt").read_text(),
    "long numbers": panic(MATMUL.replace("3", "768").replace("4", "1024")),
    "a value at the end": panic(
        "max_pool2d_with_indices: unsupported dtype Flex32",
        f"{REGISTRY}/burn-flex-0.21.0/src/ops/module.rs:518",
    ),
    "an unwrapped error": panic(
        f'{UNWRAP_ERR}TypeMismatch("Invalid target element type (expected I64, got F32)")', "src/main.rs:20"
    ),
    "an assertion": panic(
        "assertion `left == right` failed: Shape [2, 3] is invalid for input of size 5\n  left: 6\n right: 5",
        f"{REGISTRY}/burn-backend-0.21.0/src/data/tensor.rs:60",
    ),
    "no note": panic(MATMUL).replace(NOTE, ""),
}
LOG_PREFIXES = [
    *("", "10:00:00 ", "10:00:00.123  ", "9:05:00 PM ", "[10:00:00] ", "10:00:00 | ", "[  12.345678] "),
    *("2026-01-02T10:00:00.1234567Z ", "2026/01/02 10:00:00 ", "Jan  2 10:00:00 gpu1 train[7]: ", "> "),
]
# These are known only by standing before each line of the panic.
OTHER_PREFIXES = [
    "10:00:00 INFO ",
    "[rank0]: ",
    "[2026-01-02T10:00:00Z ERROR app] ",
    "E0102 10:00:00.5 7 run.go:9] ",
]


def hard(text, width):
    return "\n".join(line[at : at + width] for line in text.split("\n") for at in range(0, len(line), width))


def hard_and_trimmed(text, width):
    return "\n".join(line.rstrip() for line in hard(text, width).split("\n"))


def soft(text, width):
    return "\n".join(textwrap.fill(line, width) for line in text.split("\n"))


def soft_with_whole_words(text, width):
    wrapper = textwrap.TextWrapper(width, break_long_words=False, break_on_hyphens=False)
    return "\n".join(map(wrapper.fill, text.split("\n")))


WRAPS = [hard, hard_and_trimmed, soft, soft_with_whole_words]


def prefixed(text, prefix):
    """The seconds go on from line to line."""
    return "\n".join(
        prefix.replace(":00:00", f":00:{n:02}") + line for n, line in enumerate(text.splitlines())
    )


def gist(knowledge, text):
    return [
        (finding.tier, finding.id, finding.title, finding.values, finding.location)
        for finding in knowledge.diagnose(text, asked=False).findings
    ]


@settings(max_examples=600)
@given(
    failure=st.sampled_from(list(FAILURES.values())),
    wrap=st.sampled_from(WRAPS),
    width=st.integers(20, 200),
    prefix=st.sampled_from(LOG_PREFIXES),
)
@example(FAILURES["the README's sample"], hard, 72, "")
@example(FAILURES["the README's sample"], soft, 72, "")
def test_a_wrapped_paste_reads_as_the_clean_one(knowledge, failure, wrap, width, prefix):
    expected = gist(knowledge, failure)
    assert expected[0][0] == "exact"
    assert gist(knowledge, prefixed(wrap(failure, width), prefix)) == expected
    assert gist(knowledge, hard(prefixed(failure, prefix), width + len(prefix))) == expected


@pytest.mark.parametrize("prefix", LOG_PREFIXES + OTHER_PREFIXES)
def test_a_prefix_on_each_line_changes_nothing(knowledge, prefix):
    for failure in [*FAILURES.values(), panic("the ledger refused shard 17", "src/main.rs:12")]:
        assert gist(knowledge, prefixed(failure, prefix)) == gist(knowledge, failure)


def test_a_messages_own_line_breaks_stay(knowledge):
    message = (
        f"{'the exporter gave up on its scratch volume and ' * 3}so\nit stopped after 3\n4 shards are left"
    )
    assert knowledge.diagnose(panic(message, "src/main.rs:12"), asked=False).findings[0].message == message


def test_a_word_that_was_wrapped_is_not_the_end_of_a_message(knowledge):
    error = "error[E0599]: no method named `softmax` found for struct `burn::Tensor<B, D, K>` in the current scope\n --> src/a.rs:1:3"
    wrapped = [f"{error[:at]}\n{error[at:]}" for at in range(error.index("current"), error.index("\n"))]
    guides = {knowledge.diagnose(text, asked=False).findings[0].id for text in [error, *wrapped]}
    assert guides == {"activation-is-not-a-method"}
