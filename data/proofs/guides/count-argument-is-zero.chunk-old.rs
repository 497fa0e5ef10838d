//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let samples = Tensor::<B, 2>::ones([3, 2], &device);
    let (size, batch_size) = (samples.dims()[0], 4);
    let batches = samples.chunk(size / batch_size, 0);
}

pub fn after() {
    let device = Default::default();
    let samples = Tensor::<B, 2>::ones([3, 2], &device);
    let (size, batch_size) = (samples.dims()[0], 4);
    let batches = samples.chunk(size.div_ceil(batch_size), 0);
    // Check
    assert_eq!(batches.len(), 1);
}
