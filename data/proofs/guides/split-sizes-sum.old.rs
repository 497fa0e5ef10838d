//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let samples = Tensor::<B, 2>::ones([11, 2], &device);
    let train = 11 * 8 / 10;
    let parts = samples.split_with_sizes(vec![train, 11 * 2 / 10], 0);
}

pub fn after() {
    let device = Default::default();
    let samples = Tensor::<B, 2>::ones([11, 2], &device);
    let train = 11 * 8 / 10;
    let parts = samples.split_with_sizes(vec![train, 11 - train], 0);
    // Check
    assert_eq!([parts[0].dims(), parts[1].dims()], [[8, 2], [3, 2]]);
}
