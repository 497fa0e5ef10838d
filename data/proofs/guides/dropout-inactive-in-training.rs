//! burn: >=0.22

use burn::prelude::*;

pub fn after() {
    use burn::nn::DropoutConfig;

    let device = Device::flex().autodiff();
    let dropout = DropoutConfig::new(0.5).init();
    let input = Tensor::<1>::ones([1000], &device);
    let output = dropout.forward(input.clone()); // About half become 0.
    // Check
    assert_eq!(output.min().into_scalar::<f32>(), 0.0);
    assert_eq!(dropout.forward(input.inner()).min().into_scalar::<f32>(), 1.0);
}
