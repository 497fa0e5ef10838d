//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let samples = Tensor::<B, 2>::ones([10, 3], &device);
    let (start, length) = (8, 4);
    let batch = samples.narrow(0, start, length);
}

pub fn after() {
    let device = Default::default();
    let samples = Tensor::<B, 2>::ones([10, 3], &device);
    let (start, length) = (8, 4);
    let batch = samples.narrow(0, start, length.min(10 - start));
    // Check
    assert_eq!(batch.dims(), [2, 3]);
}
