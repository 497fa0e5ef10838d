//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let signal = Tensor::<B, 1>::ones([6], &device);
    let (length, samples) = (6_isize, 10);
    let step = length / samples;
    let sampled = signal.slice(s![..;step]);
}

pub fn after() {
    let device = Default::default();
    let signal = Tensor::<B, 1>::ones([6], &device);
    let (length, samples) = (6_isize, 10);
    let step = (length / samples).max(1);
    let sampled = signal.slice(s![..;step]);
    // Check
    assert_eq!(sampled.dims(), [6]);
}
