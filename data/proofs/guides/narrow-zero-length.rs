//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let samples = Tensor::<2>::ones([6, 3], &device);
    let pieces = samples.chunk(4, 0);
}

pub fn after() {
    let device = Device::flex();
    let samples = Tensor::<2>::ones([6, 3], &device);
    let pieces = samples.split(6usize.div_ceil(4), 0);
    // Check
    let sizes: Vec<_> = pieces.iter().map(|piece| piece.dims()[0]).collect();
    assert_eq!(sizes, [2, 2, 2]);
}
