//! burn: >=0.22

use burn::nn::{BatchNorm, BatchNormConfig};
use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    struct Block<B> {
        norm: BatchNorm<B, 2>,
    }
}

pub fn after() {
    struct Block {
        norm: BatchNorm,
    }
    // Check
    let device = Device::flex();
    let block = Block { norm: BatchNormConfig::new(3).init(&device) };
    assert_eq!(block.norm.forward(Tensor::<4>::ones([1, 3, 2, 2], &device)).dims(), [1, 3, 2, 2]);
}
