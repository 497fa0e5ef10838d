//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let samples = Tensor::<2>::ones([10, 3], &device);
    let (start, length) = (8, 4);
    let batch = samples.narrow(0, start, length);
}

pub fn after() {
    let device = Device::flex();
    let samples = Tensor::<2>::ones([10, 3], &device);
    let (start, length) = (8, 4);
    let batch = samples.narrow(0, start, length.min(10 - start));
    // Check
    assert_eq!(batch.dims(), [2, 3]);
}
