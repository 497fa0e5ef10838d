"""What a finding advises when several sources know the failure, or one guide covers many messages."""

import json

import pytest

from tests.support import REGISTRY, first, panic, run

SOURCE = """\
fn fold(dtype: DType) {
    match dtype {
        DType::F32 => fold_f32(),
        DType::F64 => fold_f64(),
        other => panic!("the ledger cannot fold a tensor of {other:?}"),
    }
}"""
CATALOGS_FIX = "Use one of the dtypes that `fold` handles: F32, F64."


@pytest.mark.parametrize(
    ("fields", "cause", "solutions"),
    [
        ({"documentation": "Folds are for floats."}, "Folds are for floats.", [CATALOGS_FIX]),
        ({"solutions": ["Cast it."]}, "It comes from `fold` in burn-ir 0.21.0.", ["Cast it."]),
        ({"solutions": []}, "It comes from `fold` in burn-ir 0.21.0.", [CATALOGS_FIX]),
    ],
)
def test_the_catalog_fills_what_a_record_lacks(unpack, tmp_path, fields, cause, solutions):
    unpack("burn-ir", "0.21.0", {"src/lib.rs": SOURCE})
    words = "the ledger cannot fold a tensor of "
    record = {"id": "fold", "errorMessage": words + "{:?}", "messagePattern": words + "(.+?)", **fields}
    (tmp_path / "records.json").write_text(json.dumps(record))
    run("index", "--records", tmp_path / "records.json")
    finding = first(panic(words + "I8", f"{REGISTRY}/burn-ir-0.21.0/src/lib.rs:5"))
    assert (finding["source"], finding["cause"], finding["solutions"]) == ("record", cause, solutions)


@pytest.mark.parametrize(
    ("operation", "complaint"),
    [
        ("max_pool2d_with_indices", "unsupported dtype Flex32"),
        ("float_cumprod", "unsupported dtype Flex32"),
        ("sum_dim", "unsupported dtype Flex32"),
        ("mean_dim", "unsupported dtype Flex32"),
        ("int_mask_where", "unsupported dtype F32"),
        ("conv3d", "unsupported dtype Flex32"),
        ("float_cast", "unsupported source dtype Flex32"),
        ("float_predicate", "expected float dtype, got Flex32"),
    ],
)
@pytest.mark.usefixtures("home")
def test_an_unsupported_dtype_names_its_operation(operation, complaint):
    finding = first(panic(f"{operation}: {complaint}", f"{REGISTRY}/burn-flex-0.21.0/src/ops/module.rs:1"))
    assert finding["source"] == "guide"
    assert operation in finding["title"]
    assert operation in finding["cause"]
