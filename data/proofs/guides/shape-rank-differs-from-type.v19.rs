//! burn: >=0.19, <0.20

use burn::backend::NdArray;
use burn::prelude::*;
use burn::tensor::Distribution;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let noise = Tensor::<B, 3>::random([8, 256], Distribution::Default, &device);
    let dims = noise.dims();
}

pub fn after() {
    let device = Default::default();
    let noise = Tensor::<B, 2>::random([8, 256], Distribution::Default, &device);
    let dims = noise.dims();
    // Check
    assert_eq!(dims, [8, 256]);
}
