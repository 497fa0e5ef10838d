//! burn: >=0.21, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let mask = Tensor::<B, 2, Bool>::from_data([[true, false], [false, false]], &device);
    let points = Tensor::<B, 2, Int>::from_data([[0, 0], [1, 0]], &device);
    let picked: Tensor<B, 1, Bool> = mask.gather_nd(points);
}

pub fn after() {
    let device = Default::default();
    let mask = Tensor::<B, 2, Bool>::from_data([[true, false], [false, false]], &device);
    let points = Tensor::<B, 2, Int>::from_data([[0, 0], [1, 0]], &device);
    let picked: Tensor<B, 1, Bool> = mask.int().gather_nd(points).bool();
    // Check
    assert_eq!(picked.into_data().to_vec::<bool>().unwrap(), [true, false]);
}
