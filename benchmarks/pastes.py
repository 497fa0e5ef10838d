"""Pastes for the speed benchmarks: messages drawn at random from Burn's source, as programs print them."""

import random
from collections.abc import Iterator

from index import Knowledge
from index.model.source import Place
from index.text import templates
from index.versions import releases

COUNT = 100
REGISTRY = "/home/dev/.cargo/registry/src/registry.example-0123abcd"
VALUES = ["3", "768", "[2, 3]", "[32, 3, 224, 224]", "F32", "layers.0.weight"]
NOTE = "note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace"
BACKTRACE = "stack backtrace:\n" + "".join(
    f"  {number:2}: {function}\n             at {path}:{10 * number + 7}:5\n"
    for number, (function, path) in enumerate(
        [("core::panicking::panic_fmt", "/rustc/0123abcd/library/core/src/panicking.rs")] * 3
        + [("burn_tensor::Tensor<B,_,K>::matmul", f"{REGISTRY}/burn-tensor-0.21.0/src/lib.rs")] * 6
        + [("trainer::model::Model<B>::forward", "./src/model.rs")] * 3
    )
)


def drawn(knowledge: Knowledge) -> Iterator[str]:
    """A quarter each: a bare panic, one with a backtrace, one in chat, and one from `cargo test`."""
    dice = random.Random(0)
    places = [origin.places[0] for origin in knowledge.store.indexes().catalog.origins()]
    in_burn = [place for place in places if releases.is_first_party(place.crate.name)]
    in_burn.sort(key=lambda place: (place.crate, place.path, place.site.line, place.site.template))
    for place in dice.sample(in_burn, COUNT // 4):
        yield f"{_panic(place, 'main', dice)}\n{NOTE}"
    for place in dice.sample(in_burn, COUNT // 4):
        yield f"{_panic(place, 'main', dice)}\n{BACKTRACE}"
    for place in dice.sample(in_burn, COUNT // 4):
        yield f"has anyone seen this? it worked on Friday\n```\n{_panic(place, 'main', dice)}\n```\nthanks"
    for place in dice.sample(in_burn, COUNT // 4):
        yield (
            "running 2 tests\ntest data::loads ... ok\ntest model::trains ... FAILED\n\nfailures:\n\n"
            f"---- model::trains stdout ----\n{_panic(place, 'model::trains', dice)}\n{NOTE}\n\n"
            "failures:\n    model::trains\n\ntest result: FAILED. 1 passed; 1 failed; 0 filtered out\n"
        )


def _panic(place: Place, thread: str, dice: random.Random) -> str:
    first, *rest = templates.parse(place.site.template or "").literals
    message = first + "".join(dice.choice(VALUES) + literal for literal in rest)
    where = f"{REGISTRY}/{place.crate.name}-{place.crate.version}/{place.path}:{place.site.line}"
    if place.site.kind != "panic":
        message, where = f"called `Result::unwrap()` on an `Err` value: {message}", "src/main.rs:40"
    return f"thread '{thread}' panicked at {where}:9:\n{message}"
