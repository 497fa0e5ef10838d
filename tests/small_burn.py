"""Three small releases in the shape of Burn's, laid out as Cargo downloads them."""

from index.catalog.api import listing
from tests.support import manifest

RELEASES = ("0.20.1", "0.21.0", "0.22.1")

BURN_MANIFEST = """
[features]
default = ["std", "burn-train?/default"]
std = ["burn-core/std"]
train = ["burn-train", "dataset"]
dataset = ["burn-core/data"]
store = ["dep:burn-store"]
[dependencies]
burn-core = { version = "*", default-features = false }
layers = { version = "*", package = "burn-nn" }
burn-train = { version = "*", optional = true }
burn-store = { version = "*", optional = true }
"""
BURN = """
pub use burn_core::*;
pub mod nn { pub use layers::*; }
#[cfg(feature = "train")]
pub mod train { pub use burn_train::*; }
pub mod prelude { pub use burn_core::tensor::{Tensor, Shape as Extent}; pub use crate::{nn, prelude}; }
"""
CORE_MANIFEST = '[features]\nstd = []\ndata = []\n[dependencies]\nburn-tensor = "*"\nserde = "1"\n'
# The default of an optional crate counts only once that crate is in use.
TRAIN_MANIFEST = '[features]\ndefault = ["burn-core/data"]\n[dependencies]\nburn-core = "*"\n'
CORE = """
pub use serde;
pub mod tensor { pub use burn_tensor::*; }
#[path = "elsewhere/saving.rs"]
pub mod config;
#[cfg(all(feature = "std", any(test, feature = "data")))]
pub mod data { pub struct Batcher; }
pub mod module {
    pub trait Visit { fn visit(&self); }
    pub trait Module: Visit {
        /// Counts the parameters.
        fn num_params(&self) -> usize { 0 }
    }
}
"""
TENSOR = """
mod api;
pub use api::{base::*, shape::Shape};
pub mod activation {
    pub fn relu(tensor: Tensor) -> Tensor { tensor }
    pub fn softmax(tensor: Tensor, dim: usize) -> Tensor { tensor }
}
cfg_backend! { pub mod vision { pub struct Nms; } }
#[macro_export]
macro_rules! s { () => {}; }
#[cfg(test)]
pub fn only_in_tests() {}
#[doc(hidden)]
pub fn plumbing() {}
"""
BASE = """
/// A tensor.
pub struct Tensor<{generics}> {{ primitive: u8 }}
pub(crate) struct Check;
type Inner = Tensor<2>;
pub type Matrix = Inner;
pub type Rate = f64;
impl<{generics}> Tensor<D> {{
    /// Multiplies two matrices.
    ///
    /// ```
    /// # use burn::prelude::*;
    /// a.matmul(b);
    /// ```
    pub fn matmul(
        self, // the left one
        other: Self,
    ) -> Self {{ self }}
    fn check(&self) {{}}
    {methods}
}}
"""
METHODS = {
    "0.20.1": """
    #[deprecated(since = "0.20.0", note = "Use `tile` instead")]
    pub fn repeat(self) -> Self { self }
    pub fn pad(self, padding: usize) -> Self { self }""",
    "0.21.0": """
    pub fn tile(self) -> Self { self }
    pub fn pad(self, padding: usize, mode: PadMode) -> Self { self }""",
    "0.22.1": """
    pub fn tile(self) -> Self { self }
    pub fn square(self) -> Self { self }
    pub fn pad(self, padding: usize, mode: PadMode) -> Self { self }""",
}
NN = """
use burn_core as burn;
use burn::{config::Config, module::Module};
#[derive(Config, Debug)]
pub struct LinearConfig {
    pub d_input: usize,
    /// Whether to add a bias.
    #[config(default = true)]
    pub bias: bool,
    pub seed: Option<u64>,
}
#[derive(Module, Debug)]
pub struct Linear<B: Backend> { pub weight: Param<B>, layout: u8 }
pub enum Padding { Same, Explicit(usize, usize) }
"""


def lay_out(unpack, release):
    """Crates that play no part are empty."""
    generics = "const D: usize" if release == "0.22.1" else "B: Backend, const D: usize"
    huber = "pub struct HuberLoss;"
    if release != "0.20.1":
        huber = f"pub mod loss {{ {huber} pub struct PoissonLoss; }}"
    crates = {
        "burn": (BURN_MANIFEST, {"src/lib.rs": BURN}),
        "burn-core": (
            CORE_MANIFEST,
            {"src/lib.rs": CORE, "src/elsewhere/saving.rs": "pub trait Config { fn save(&self); }"},
        ),
        "burn-tensor": (
            "",
            {
                "src/lib.rs": TENSOR,
                "src/api/mod.rs": "pub mod base; pub mod shape;",
                "src/api/base.rs": BASE.format(generics=generics, methods=METHODS[release]),
                "src/api/shape.rs": "#[derive(new)] pub struct Shape { pub dims: Vec<usize> }",
            },
        ),
        "burn-nn": ('[dependencies]\nburn-core = "*"\n', {"src/lib.rs": NN + huber}),
        "burn-train": (TRAIN_MANIFEST, {"src/lib.rs": "pub struct Learner;"}),
        "burn-store": ("", {"src/lib.rs": "pub struct PytorchStore;"}),
    }
    for name, version in listing.crates_of(release).items():
        if name.startswith("burn"):
            settings, files = crates.get(name, ("", {}))
            unpack(name, version, {"Cargo.toml": manifest(name, version) + settings, **files})
