//! burn: >=0.19, <0.22
//! solution: 2

use burn::backend::{Autodiff, NdArray};
use burn::prelude::*;

pub fn after() {
    use burn::nn::DropoutConfig;

    type B = Autodiff<NdArray>;
    let device = Default::default();
    let dropout = DropoutConfig::new(0.5).init();
    let input = Tensor::<B, 1>::ones([1000], &device);
    let output = dropout.forward(input.clone()); // About half become 0.
    // Check
    assert_eq!(output.min().into_scalar(), 0.0);
    assert_eq!(dropout.forward(input.inner()).min().into_scalar(), 1.0);
}
