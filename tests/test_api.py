"""`burnerr api`, on small releases that it reads from source when they are first wanted."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from index.catalog.api.store import ApiStore
from tests import small_burn
from tests.support import run


@pytest.fixture
def releases(unpack):
    for release in small_burn.RELEASES:
        small_burn.lay_out(unpack, release)
        assert run("api", "Tensor", "--burn", release).exit_code == 0


def api(name, *flags):
    result = run("api", name, "--json", *flags)
    answer = json.loads(result.stdout)
    assert result.exit_code == (0 if answer["items"] else 1)
    return answer


def paths(items):
    return [item["path"] for item in items]


def test_the_json_holds_the_contracts_fields(releases):
    assert api("LinearConfig::with_bias", "--burn", "0.21") == {
        "burn": "0.21.0",
        "items": [
            {
                "path": "burn::nn::LinearConfig::with_bias",
                "signature": "pub fn with_bias(self, bias: bool) -> Self",
                "doc": "Whether to add a bias.\n\nThe default is `true`.",
                "feature": None,
                "releases": ["0.20.1", "0.21.0", "0.22.1"],
            }
        ],
        "instead": [],
    }


def test_items_inside_a_cfg_macro_are_found(releases):
    assert paths(api("Nms")["items"]) == ["burn::tensor::vision::Nms"]


def test_a_name_is_found_by_every_path_that_compiles(releases):
    matmul = "pub fn matmul(self, other: Self) -> Self"
    for written, path, signature in [
        ("matmul", "burn::tensor::Tensor::matmul", matmul),
        ("`Tensor::<B, 2>::matmul()`", "burn::tensor::Tensor::matmul", matmul),
        ("burn::prelude::Tensor::matmul", "burn::prelude::Tensor::matmul", matmul),
        ("burn_tensor::Tensor::matmul", "burn_tensor::Tensor::matmul", matmul),
        ("Matrix::matmul", "burn::tensor::Matrix::matmul", matmul),
        ("Extent", "burn::prelude::Extent", "pub struct Shape"),
        ("Shape::new", "burn::tensor::Shape::new", "pub fn new(dims: Vec<usize>) -> Self"),
        ("burn::prelude::nn::Linear", "burn::prelude::nn::Linear", "pub struct Linear<B: Backend>"),
        ("Linear::weight", "burn::nn::Linear::weight", "pub weight: Param<B>"),
        ("Linear::num_params", "burn::nn::Linear::num_params", "fn num_params(&self) -> usize"),
        ("Linear::visit", "burn::nn::Linear::visit", "fn visit(&self)"),
        ("LinearConfig::new", "burn::nn::LinearConfig::new", "pub fn new(d_input: usize) -> Self"),
        (
            "with_seed",
            "burn::nn::LinearConfig::with_seed",
            "pub fn with_seed(self, seed: Option<u64>) -> Self",
        ),
        ("LinearConfig::save", "burn::nn::LinearConfig::save", "fn save(&self)"),
        ("Padding::Explicit", "burn::nn::Padding::Explicit", "Explicit(usize, usize)"),
        ("s!", "burn::tensor::s", "s!(...)"),
        ("PytorchStore", "burn_store::PytorchStore", "pub struct PytorchStore"),
        ("burn/train", "burn/train", 'train = ["burn-train", "dataset"]'),
    ]:
        assert [(item["path"], item["signature"]) for item in api(written)["items"]] == [(path, signature)]


def test_what_a_user_cannot_name_is_missing(releases):
    for name in [
        "Check",
        "Tensor::check",
        "Tensor::primitive",
        "Linear::layout",
        "only_in_tests",
        "plumbing",
        "burn::tensor::api::base::Tensor",
        "burn::Linear",
        "LinearConfig::with_d_input",
        "burn/burn-store",
    ]:
        assert api(name)["items"] == [], name


def test_a_feature_is_named_as_the_crate_in_the_path_names_it(releases):
    for name, feature in [
        ("Learner", "train"),
        ("burn_train::Learner", None),
        ("Batcher", "dataset"),
        ("burn_core::data::Batcher", "std,data"),
    ]:
        assert api(name)["items"][0]["feature"] == feature
    assert "It needs the feature `train` of `burn`" in run("api", "Learner").stdout


def test_a_module_has_a_record_type_only_before_0_22(releases):
    assert api("LinearRecord::weight", "--burn", "0.21")["items"][0]["releases"] == ["0.20.1", "0.21.0"]


def test_a_missing_name_gets_what_is_nearest_and_the_releases_that_have_it(releases):
    moved = api("burn::nn::HuberLoss")["instead"]
    assert [(item["path"], item["releases"]) for item in moved if "Huber" in item["path"]] == [
        ("burn::nn::loss::HuberLoss", ["0.20.1", "0.21.0", "0.22.1"]),
        ("burn::nn::HuberLoss", ["0.20.1"]),
    ]
    assert paths(api("Tensor::repeat")["instead"])[0] == "burn::tensor::Tensor::tile"
    assert paths(api("Tensor::mat_mul")["instead"]) == ["burn::tensor::Tensor::matmul"]
    assert paths(api("Tensor::relu")["instead"]) == ["burn::tensor::activation::relu"]
    assert api("Zebra")["instead"] == []
    said = run("api", "PoissonLoss", "--burn", "0.20").stdout
    assert "Burn 0.20.1 has no `PoissonLoss`." in said
    assert "`burn::nn::loss::PoissonLoss` is in Burn 0.21.0 to 0.22.1." in said


def test_the_terminal_shows_the_release_the_block_and_any_deprecation(releases):
    said = run("api", "matmul").stdout
    assert "impl<const D: usize> Tensor<D> {" in said
    assert "As in Burn 0.22.1" in said
    assert "a.matmul(b);" in said
    assert "# use" not in said
    assert "Not compared with Burn 0.13.2" in said
    assert "It is deprecated: Use `tile` instead" in run("api", "repeat", "--burn", "0.20.0").stdout


def test_nothing_is_called_missing_from_a_crate_that_was_not_read(releases, home):
    library = ApiStore(home / "cache").current()
    assert library.lacks("burn::nn::Zebra", "0.22.1")
    assert not library.lacks("burn::serde::Serialize", "0.22.1")
    assert not library.lacks("Rate::MAX", "0.22.1")
    result = run("api", "burn::serde::Serialize")
    assert result.exit_code == 2
    assert "`burn::serde` leads outside Burn" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["what is this"], "is not a name"),
        ([""], "is not a name"),
        (["x" * 5_000], "is not a name"),
        (["Tensor", "--burn", "new"], "not a version of Burn"),
        (["Tensor", "--burn", "0.9"], "and not of 0.9"),
        (["Tensor", "--burn", "0.19"], "The API of Burn 0.19.1 is not catalogued: BURNERR_OFFLINE is set"),
    ],
)
def test_an_error_says_why(home, arguments, complaint):
    result = run("api", *arguments)
    assert result.exit_code == 2
    assert complaint in result.stderr


def test_without_cargo_it_says_so(home, monkeypatch):
    monkeypatch.delenv("BURNERR_OFFLINE")
    monkeypatch.setenv("PATH", "")
    assert "cargo is not on the PATH" in run("api", "Tensor").stderr


def test_the_nearest_lock_file_gives_the_release(releases, tmp_path):
    source = 'source = "registry+https://registry.example/index"'
    (tmp_path / "Cargo.lock").write_text(f'[[package]]\nname = "burn"\nversion = "0.20.0"\n{source}\n')
    assert api("Tensor")["burn"] == "0.20.1"
    assert api("Tensor", "--burn", "0.21")["burn"] == "0.21.0"


def test_a_release_is_read_once(releases, tmp_path):
    shutil.rmtree(tmp_path / "cargo")
    assert paths(api("Tensor")["items"]) == ["burn::tensor::Tensor"]


@pytest.mark.parametrize("intact", [0, 4_096])
def test_a_damaged_file_is_made_again(releases, home, intact):
    file = ApiStore(home / "cache").database.path
    content = file.read_bytes()
    file.write_bytes(content[:intact].ljust(len(content), b"\0"))
    assert paths(api("Tensor")["items"]) == ["burn::tensor::Tensor"]


def test_index_reads_every_release_that_it_can_and_names_the_rest(unpack, home):
    small_burn.lay_out(unpack, "0.21.0")
    warnings = run("index").stderr
    assert "The API of Burn 0.23.0-pre.1, 0.22.1, 0.20.1," in warnings
    assert ApiStore(home / "cache").current().releases == ("0.21.0",)
    assert "MEND  API: Burn 0.13.2," in run("doctor").stdout


def test_index_finds_damage_that_sqlite_cannot_see(releases, home):
    file = ApiStore(home / "cache").database.path
    with closing(sqlite3.connect(file)) as sql, sql:
        sql.execute("UPDATE items SET item = zeroblob(length(item)) WHERE id = 1")
    assert f"{file} was damaged, so it is made again." in run("index").stderr
    assert ApiStore(home / "cache").current().releases == small_burn.RELEASES
