//! burn: >=0.22

use burn::prelude::*;

pub fn after() {
    use burn::nn::LinearConfig;

    let device = Device::flex().autodiff();
    let model = LinearConfig::new(4, 2).init(&device);
    let input = Tensor::<2>::ones([1, 4], &device);
    // Neither this copy nor its input records a graph.
    let frozen = model.valid();
    let output = frozen.forward(input.inner());
    // Check
    assert!(model.weight.is_require_grad());
    assert!(!frozen.weight.is_require_grad());
    assert!(!output.device().is_autodiff());
}
