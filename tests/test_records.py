"""Records that a user adds: the forms that load, and how their patterns match."""

import json
import re

import pytest

from index.records.snapshot import open_snapshot
from tests.support import REGISTRY, ask, first, panic, run

OWN = "src/shards.rs:12"


def record(message="shard {n} has no owner in the placement table", **fields):
    pattern = "(.+?)".join(part.rpartition("}")[2] for part in message.split("{"))
    return {
        "id": "0123456789abcdef",
        "errorMessage": message,
        "messagePattern": pattern,
        "solutions": ["Rebalance."],
        **fields,
    }


def add(tmp_path, content, name="records.json"):
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
    return run("index", "--records", tmp_path / name)


OTHER = record("lease {id} expired before the checkpoint was written", id="other")
FORMS = {
    "bare": record(),
    "API response": {"record": record(), "datasetVersion": "1"},
    "array": [OTHER, record()],
    "unknown and null fields": record(documentation=None, preventionTips=None, contentChangedAt="today"),
    "JSON Lines": f"{json.dumps(OTHER)}\n\n{json.dumps(record())}\n".encode(),
    "BOM and CRLF": b"\xef\xbb\xbf" + json.dumps(record(), indent=2).replace("\n", "\r\n").encode(),
}


@pytest.mark.parametrize("content", FORMS.values(), ids=FORMS)
def test_every_form_loads(home, tmp_path, content):
    assert "records.json" not in add(tmp_path, content).stderr
    diagnosis = ask(panic("shard 1207 has no owner in the placement table", OWN))
    finding = diagnosis["findings"][0]
    assert (finding["tier"], finding["source"], finding["captures"]) == ("exact", "record", ["1207"])
    assert (finding["solutions"], finding["verified"], diagnosis["speak"]) == (["Rebalance."], [], True)


def test_a_bad_record_is_named_and_the_rest_load(home, tmp_path):
    folder = tmp_path / "records"
    folder.mkdir()
    lines = [
        {"id": "x"},
        record(solutions="one"),
        record(messagePattern="(a"),
        record(documentation="x" * 200_001),
    ]
    (folder / "mixed.jsonl").write_text(
        "\n".join([*map(json.dumps, lines), '{"cut', json.dumps(record()), "# end"])
    )
    (folder / "wide.json").write_text(json.dumps(OTHER), "utf-16")
    (folder / "README.md").write_text("Not a record.")
    warnings = run("index", "--records", folder).stderr
    for cause in [
        "record 1: .*errorMessage",
        "record 2: .*solutions",
        "record 3: .*RE2",
        "record 4: .*limit",
        "record 5: not valid JSON",
    ]:
        assert re.search(f"mixed.jsonl: {cause}", warnings)
    assert "wide.json: the file is not UTF-8" in warnings
    assert "README" not in warnings
    assert first("shard 3 has no owner in the placement table")["source"] == "record"


def test_a_pattern_matches_whole_words_and_whole_values(home, tmp_path):
    add(tmp_path, record("fold_axis: rejected layout {layout}"))
    assert first(panic("fold_axis: rejected layout Strided([2, 3])", OWN))["captures"] == ["Strided([2, 3])"]
    assert first(panic("unfold_axis: rejected layout Dense", OWN))["tier"] != "exact"


def test_a_number_after_the_last_value_is_part_of_the_pattern(home, tmp_path):
    add(tmp_path, record("fold_axis: rejected the empty layout <{rows}, 0>"))
    assert first(panic("fold_axis: rejected the empty layout <4, 0>", OWN))["captures"] == ["4"]
    assert first(panic("fold_axis: rejected the empty layout <4, 10>", OWN))["tier"] != "exact"


def test_the_most_specific_pattern_wins(home, tmp_path):
    add(
        tmp_path,
        [
            record("fold_axis: rejected layout {layout}"),
            record("fold_axis: rejected layout Sparse", id="sparse"),
        ],
    )
    assert first(panic("fold_axis: rejected layout Sparse", OWN))["id"] == "sparse"


def test_a_true_regex_is_matched_by_re2(home, tmp_path):
    add(
        tmp_path, record("queue stalled", messagePattern=r"the ingest queue stalled for (\d+) (?:ms|seconds)")
    )
    assert first(panic("the ingest queue stalled for 250 seconds", OWN))["captures"] == ["250"]


def test_a_guide_advises_before_a_record_of_the_same_error(home, tmp_path):
    add(tmp_path, record("sum_dim: unsupported dtype {:?}"))
    assert (
        first(panic("sum_dim: unsupported dtype Flex32", f"{REGISTRY}/burn-flex-0.21.0/src/a.rs:1"))["source"]
        == "guide"
    )
    assert first("cumsum_dim: unsupported dtype Bool")["tier"] != "exact"


def test_a_record_is_found_by_its_scenario(home, tmp_path):
    add(
        tmp_path,
        record(triggerScenarios="A storage node left the cluster and its partitions were not reassigned."),
    )
    finding = first("one of our storage nodes dropped out and nobody reassigned its partitions")
    assert (finding["tier"], finding["source"]) == ("similar", "record")


def test_an_export_holds_every_source_and_loads_again(home, tmp_path, unpack):
    unpack("burn-ir", "0.21.0", {"src/a.rs": 'fn f() { panic!("The (handle) ledger lost entry {id}"); }'})
    add(tmp_path, record())
    exported = json.loads(run("export").stdout)
    assert {each["source"] for each in exported} == {"guide", "record", "catalog"}
    [site] = [each for each in exported if each["source"] == "catalog"]
    assert (site["messagePattern"], site["verified"]) == (r"The \(handle\) ledger lost entry (.+?)", [])
    (tmp_path / "records.json").write_text(json.dumps(exported))
    assert open_snapshot(tmp_path, [str(tmp_path / "records.json")]).problems == []
