//! burn: >=0.21, <0.22

use burn::backend::Flex;
use burn::prelude::*;

type B = Flex;

pub fn before() {
    let device = Default::default();
    let weights = Tensor::<B, 1>::from_data([10.0, 20.0, 40.0], &device);
    let labels = Tensor::<B, 1, Int>::from_data([0, -100, 1], &device);
    let picked = weights.select(0, labels);
}

pub fn after() {
    let device = Default::default();
    let weights = Tensor::<B, 1>::from_data([10.0, 20.0, 40.0], &device);
    let labels = Tensor::<B, 1, Int>::from_data([0, -100, 1], &device);
    let kept = labels.clone().greater_equal_elem(0).argwhere().flatten::<1>(0, 1);
    let picked = weights.select(0, labels.select(0, kept));
    // Check
    assert_eq!(picked.dims(), [2]);
    assert_eq!(picked.sum().into_scalar(), 30.0);
}
