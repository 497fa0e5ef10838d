//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let samples = Tensor::<B, 2>::ones([6, 3], &device);
    let pieces = samples.chunk(4, 0);
}

pub fn after() {
    let device = Default::default();
    let samples = Tensor::<B, 2>::ones([6, 3], &device);
    let pieces = samples.split(6usize.div_ceil(4), 0);
    // Check
    let sizes: Vec<_> = pieces.iter().map(|piece| piece.dims()[0]).collect();
    assert_eq!(sizes, [2, 2, 2]);
}
