"""Every tensor check of every catalogued release has a guide. Cargo fetches the crates that hold them."""

import os
import re

import pytest

from index.catalog import cargo
from index.text import templates
from index.versions import releases

CHECKS = {"burn-tensor": "src/tensor/api/check.rs", "burn-linalg": "src/check.rs"}
# The first argument says what is wrong. `details` only adds the values.
ERROR = re.compile(r'TensorError::new\(\s*(?:format!\(\s*)?"((?:\\.|[^"\\])*)"', re.DOTALL)
# These take their words from the errors of `Shape` and of indexing, which are not tensor checks.
PASSED_ON = re.compile(r"TensorError::new\((?:reason|error\.to_string\(\))\)")


def source(crate, version):
    try:
        return (cargo.release(crate, version, offline=False) / CHECKS[crate]).read_text("utf-8")
    except cargo.FetchError as error:
        if os.environ.get("CI"):
            raise
        pytest.skip(f"It needs the source of {crate} {version}. {error}")


def descriptions(code):
    for string in ERROR.findall(code):
        yield "7".join(templates.parse(re.sub(r"\\\n\s*", "", string)).literals)


@pytest.mark.parametrize(("crate", "version"), [each for each in releases.listed() if each[0] in CHECKS])
def test_every_tensor_check_has_a_guide(knowledge, crate, version):
    code = source(crate, version)
    messages = list(descriptions(code))
    assert len(messages) == code.count("TensorError::new(") - len(PASSED_ON.findall(code)) > 0

    place = f"/home/me/.cargo/registry/src/registry.example-0123abcd/{crate}-{version}/src/lib.rs:1:1"
    header = (
        f"thread 'main' panicked at {place}:\n=== Tensor Operation Error ===\n  Operation: 'Op'\n  Reason:\n"
    )
    firsts = {
        each: knowledge.diagnose(f"{header}    1. {each}\n", asked=False).findings[0] for each in messages
    }
    assert [each for each, first in firsts.items() if (first.source, first.tier) != ("guide", "exact")] == []
