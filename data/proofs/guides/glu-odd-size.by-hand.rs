//! burn: >=0.19, <0.20
//! solution: 2

use burn::backend::NdArray;
use burn::prelude::*;
use burn::tensor::activation::{glu, sigmoid};

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let hidden = Tensor::<B, 2>::ones([3, 8], &device);
    let gated = glu(hidden, 0);
}

pub fn after() {
    let device = Default::default();
    let hidden = Tensor::<B, 2>::ones([3, 8], &device);
    let halves = hidden.chunk(2, 1);
    let gated = halves[0].clone() * sigmoid(halves[1].clone());
    // Check
    assert_eq!(gated.dims(), [3, 4]);
    assert_eq!(glu(Tensor::<B, 2>::ones([3, 8], &device), 1).dims(), [1, 4]);
}
