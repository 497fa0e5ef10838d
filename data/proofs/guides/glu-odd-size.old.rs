//! burn: >=0.20, <0.22

use burn::backend::NdArray;
use burn::prelude::*;
use burn::tensor::activation::glu;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let hidden = Tensor::<B, 2>::ones([3, 8], &device);
    let gated = glu(hidden, 0);
}

pub fn after() {
    let device = Default::default();
    let hidden = Tensor::<B, 2>::ones([3, 8], &device);
    let gated = glu(hidden, 1);
    // Check
    assert_eq!(gated.dims(), [3, 4]);
}
