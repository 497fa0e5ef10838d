"""A program written against the first release's `index` package still runs."""

import msgspec
import pytest

import index
from index import BurnerrError, Diagnosis, Finding, InputError, Knowledge, Location
from tests.support import MATMUL, REGISTRY, ask, panic

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
QUESTION = "why does matmul complain that the inner dimensions are different?"
LOCATION = {"crate": "burn-ir", "version": "0.21.0", "commit": None, "path": "src/lib.rs", "line": 7}
REQUIRED = {
    "tier": "exact",
    "title": "Torn page",
    "kind": "panic",
    "message": "page 3 is torn",
    "identity": "0123abcd",
}
OPTIONAL = {
    "source": "team",
    "id": "team-v1",
    "location": LOCATION,
    "test": "ledger::folds",
    "own_frame": "trainer::main at src/main.rs:4",
    "knock_on": True,
    "scope": "src/main.rs",
    "templates": ["page {page} is torn"],
    "captures": ["3"],
    "values": {"page": "3"},
    "function": "fold",
    "source_line": 'panic!("page {page} is torn")',
    "code": 'panic!("page {page} is torn");',
    "supported_dtypes": ["F32"],
    "releases": ["0.21.0"],
    "link": "https://code.example/lib.rs#L7",
    "cause": "A write was cut short.",
    "solutions": ["Restore the page."],
    "taught": [{"id": "team-v1", "text": "Restore the page.", "origin": "taught by bob"}],
    "example": "ledger.restore(3);",
    "validation": "assert!(ledger.is_whole());",
    "prevention": ["Sync after each write."],
    "references": ["https://code.example/pages"],
    "verified": ["0.21.0"],
    "origin": "ours.json",
    "notes": ["The page may be another."],
}


def test_the_names_are_exported():
    names = {"BurnerrError", "Diagnosis", "Finding", "InputError", "Knowledge", "Location"}
    assert names <= set(index.__all__)


def test_a_panic_is_diagnosed(home):
    diagnosis = Knowledge(home, offline=True).diagnose(panic(MATMUL), asked=False, team=None)
    assert isinstance(diagnosis, Diagnosis)
    assert (diagnosis.speak, diagnosis.answered) == (True, True)
    assert diagnosis.reason
    [finding] = diagnosis.findings
    assert isinstance(finding, Finding)
    assert (finding.tier, finding.kind) == ("exact", "panic")
    assert (finding.source, finding.id) == ("guide", "matmul-inner-dimensions")
    assert finding.captures == ["3", "4", "[2, 3]", "[4, 5]"]
    assert finding.values == {"left": "3", "right": "4", "lhs": "[2, 3]", "rhs": "[4, 5]"}
    assert finding.location == Location(
        crate="burn-tensor", version="0.21.0", path="src/tensor/api/numeric.rs", line=915
    )


def test_an_unknown_failure_is_not_answered(home):
    text = panic("the ledger of quokkas is unbalanced", "src/main.rs:12")
    diagnosis = Knowledge(home).diagnose(text, asked=False)
    assert (diagnosis.speak, diagnosis.answered) == (False, False)
    assert [finding.tier for finding in diagnosis.findings] == ["unknown"]


def test_a_question_is_answered_only_when_asked(home, tmp_path):
    knowledge = Knowledge(tmp_path / "other", cache=home / "cache", model=MODEL, offline=True)
    knowledge.warm()
    assert knowledge.diagnose(QUESTION).findings[0].id == "matmul-inner-dimensions"
    assert knowledge.diagnose(QUESTION, asked=True).answered
    assert not knowledge.diagnose(QUESTION, asked=False).answered
    assert not (tmp_path / "other/cache").exists()


def test_fetch_catalogues_what_a_diagnosis_lacked(home, unpack):
    message = "the ledger was never opened for this stream"
    knowledge, text = Knowledge(home, offline=True), panic(message, f"{REGISTRY}/burn-ir-0.21.0/src/lib.rs:1")
    unpack("burn-ir", "0.21.0", {"src/lib.rs": f'fn open() {{ panic!("{message}"); }}'})
    lacking = knowledge.diagnose(text, asked=False).uncatalogued
    assert lacking == ["burn-ir@0.21.0"]
    assert knowledge.fetch(lacking) is True
    diagnosis = knowledge.diagnose(text, asked=False)
    assert (diagnosis.uncatalogued, diagnosis.findings[0].function) == ([], "open")
    assert knowledge.fetch([]) is False
    assert knowledge.fetch(["burn-ir@0.20.1"]) is False


def test_a_finding_takes_and_gives_every_field():
    fields = REQUIRED | OPTIONAL | {"location": Location(**LOCATION)}
    finding = Finding(**fields)
    assert {name: getattr(finding, name) for name in fields} == fields


def test_the_optional_fields_are_empty_by_default():
    finding = Finding(**REQUIRED)
    assert [name for name in OPTIONAL if getattr(finding, name)] == []
    diagnosis = Diagnosis(speak=True, reason="It is known.", findings=[finding])
    assert (diagnosis.uncatalogued, diagnosis.answered) == ([], True)


@pytest.mark.parametrize(
    ("fields", "text"),
    [
        ({}, "src/lib.rs:7"),
        ({"crate": "burn-ir"}, "burn-ir, src/lib.rs:7"),
        ({"crate": "burn-ir", "version": "0.21.0"}, "burn-ir 0.21.0, src/lib.rs:7"),
        ({"crate": "burn-ir", "version": "0.21.0", "commit": "7be0c55"}, "burn-ir 7be0c55, src/lib.rs:7"),
    ],
)
def test_a_location_prints_as_before(fields, text):
    assert str(Location(path="src/lib.rs", line=7, **fields)) == text


def test_saved_json_is_read_and_written_whole():
    fields = REQUIRED | OPTIONAL
    saved = {"speak": True, "reason": "It is known.", "findings": [fields], "uncatalogued": ["burn@0.21.0"]}
    diagnosis = msgspec.json.decode(msgspec.json.encode(saved), type=Diagnosis)
    assert diagnosis.uncatalogued == ["burn@0.21.0"]
    [lesson] = diagnosis.findings[0].taught
    assert (lesson.id, lesson.text, lesson.origin) == ("team-v1", "Restore the page.", "taught by bob")
    [written] = msgspec.json.decode(msgspec.json.encode(diagnosis))["findings"]
    assert {name: written[name] for name in fields} == fields


def test_a_diagnosis_survives_json_and_is_what_the_command_prints(home):
    diagnosis = Knowledge(home, offline=True).diagnose(panic(MATMUL))
    assert msgspec.json.decode(msgspec.json.encode(diagnosis), type=Diagnosis) == diagnosis
    assert msgspec.convert(ask(panic(MATMUL)), Diagnosis) == diagnosis


def test_a_text_past_the_limit_is_an_input_error(home):
    with pytest.raises(InputError) as raised:
        Knowledge(home, offline=True).diagnose("x" * 20_000_000)
    assert isinstance(raised.value, BurnerrError)


def test_a_model_that_does_not_load_is_a_burnerr_error(home):
    with pytest.raises(BurnerrError, match="nobody/no-such-model"):
        Knowledge(home, model="nobody/no-such-model", offline=True).warm()
