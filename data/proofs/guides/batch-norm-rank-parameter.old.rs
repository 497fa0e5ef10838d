//! burn: >=0.19, <0.22
//! solution: 2

use burn::backend::NdArray;
use burn::nn::{BatchNorm, BatchNormConfig};
use burn::prelude::*;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    struct Block<B: Backend> {
        norm: BatchNorm<B, 2>,
    }
}

pub fn after() {
    struct Block<B: Backend> {
        norm: BatchNorm<B>,
    }
    // Check
    let device = Default::default();
    let block = Block { norm: BatchNormConfig::new(3).init::<B>(&device) };
    assert_eq!(
        block.norm.forward(Tensor::<B, 4>::ones([1, 3, 2, 2], &device)).dims(),
        [1, 3, 2, 2]
    );
}
