"""The frames of a backtrace, and which of them are the user's own."""

import re

from index.model.failure import Frame, Location
from index.reading.locations import RUST_CRATES, locate
from index.versions import releases

_FRAME = re.compile(
    r"^ {0,12}\d{1,4}: +(?:0x[0-9a-f]+ - )?(\S.{0,400})(?:\n {0,40}at (.{1,400}?\.rs):(\d{1,9}))?",
    re.MULTILINE,
)
_SYMBOL_HASH = re.compile(r"::h[0-9a-f]{16}$|\[[0-9a-f]{8,16}\]")
_NOT_OWN = re.compile(
    r"<?&?(?:_|[A-Z]|unknown|rust_|main$|start|clone|(?:std|core|alloc|test|rayon|tokio|futures|pollster|"
    r"async|wgpu|naga|ndarray|tch|cudarc|candle|cubecl|cubek|onnx_ir|pyo3|color_eyre|backtrace|anyhow)(?:\b|_))"
)


def read_frames(backtrace: str) -> tuple[Frame, ...]:
    frames = []
    for symbol, path, line in _FRAME.findall(backtrace):
        function = _SYMBOL_HASH.sub("", symbol)
        if path:
            location = locate(path, int(line))
            frames.append(
                Frame(function, location, location.crate is None and "/rustc/" not in location.path)
            )
        else:
            frames.append(Frame(function, None, _is_own_function(function)))
    return tuple(frames)


def library_location(frames: tuple[Frame, ...]) -> Location | None:
    """Where the panic was raised, if that is in a listed crate: the first frame outside Rust's own."""
    for frame in frames:
        if frame.location and frame.location.crate not in RUST_CRATES:
            return frame.location if frame.location.crate in releases.listed_names() else None
    return None


def _is_own_function(function: str) -> bool:
    if "::" not in function or _NOT_OWN.match(function):
        return False
    crate = function.lstrip("<&").partition("::")[0].replace("_", "-")
    return crate not in releases.listed_names()
