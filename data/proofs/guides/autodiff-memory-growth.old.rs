//! burn: >=0.19, <0.22

use burn::backend::{Autodiff, NdArray};
use burn::prelude::*;

pub fn after() {
    use burn::module::AutodiffModule;
    use burn::nn::LinearConfig;

    type B = Autodiff<NdArray>;
    let device = Default::default();
    let model = LinearConfig::new(4, 2).init::<B>(&device);
    let input = Tensor::<B, 2>::ones([1, 4], &device);
    // Neither this copy nor its input records a graph.
    let frozen = model.valid();
    let output = frozen.forward(input.inner());
    // Check
    assert!(model.weight.is_require_grad());
    assert!(!frozen.weight.is_require_grad());
    let output: Tensor<NdArray, 2> = output;
}
