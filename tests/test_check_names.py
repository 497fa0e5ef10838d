"""`python -m tools.check_names`, on one guide and three small releases."""

import pytest

from index.records import guides
from tests import small_burn
from tools.check_names.__main__ import main

GUIDE = """
title = "A title"
cause = "{cause}"
solutions = [{solutions}]
{more}
"""


@pytest.fixture
def check(unpack, tmp_path, monkeypatch, capsys):
    for release in small_burn.RELEASES:
        small_burn.lay_out(unpack, release)
    monkeypatch.setattr(guides, "FOLDER", tmp_path)

    def check(cause="A cause.", solutions='"A fix."', more=""):
        (tmp_path / "mine.toml").write_text(GUIDE.format(cause=cause, solutions=solutions, more=more))
        status = main([f"--burn={release}" for release in small_burn.RELEASES])
        faults = [line.strip() for line in capsys.readouterr().out.splitlines()[1:-1]]
        assert status == (1 if faults else 0)
        return faults

    return check


def test_a_name_or_a_syntax_that_a_release_lacks_is_a_fault(check):
    for code, fault in [
        ("x.matmul(y).square()", "0.20.1 to 0.21.0: no Tensor::square"),
        ("repeat", "0.21.0 to 0.22.1: no repeat"),
        ("use burn::nn::{Linear, HuberLoss};", "0.21.0 to 0.22.1: no burn::nn::HuberLoss"),
        ("Vec<PoissonLoss>", "0.20.1: no PoissonLoss"),
        ("burn-import", "0.21.0 to 0.22.1: no crate burn-import"),
        ("Tensor<2>", "0.20.1 to 0.21.0: it is `struct Tensor<B: Backend, const D: usize>`"),
        ("Tensor::<Wgpu, 2>::matmul", "0.22.1: it is `struct Tensor<const D: usize>`"),
        ("x.pad(f(1, 2), mode)", "0.20.1: it is `fn pad(self, padding: usize)`"),
    ]:
        assert check(f"Write `{code}`.") == [f"cause: `{code}` on {fault}"]


def test_what_is_not_burns_passes(check):
    assert check("`Vec::new()`, `my_loss(x)`, `torch.square(x)`, PyTorch's `repeat` and `x.pad(..)`.") == []


def test_only_the_releases_that_a_text_is_for_count(check):
    assert check(solutions='{ burn = ">=0.22", text = "`square`" }') == []
    assert check(solutions='{ burn = ">=0.21", text = "`square`" }') == [
        "solution 1: `square` on 0.21.0: no square"
    ]
    assert check("`tile`", more='burn = ">=0.21"') == []
    assert check("`repeat`", more='fixed_in = "0.21.0"') == []


def test_only_a_listed_mention_may_name_what_a_release_lacks(check):
    assert check("Use `square` from Burn 0.22.") == ["cause: `square` on 0.20.1 to 0.21.0: no square"]
    assert check("`repeat` is gone.", more='mentions = ["repeat"]') == []
