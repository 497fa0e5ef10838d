//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let logits = Tensor::<B, 2>::from_data([[0.1, 0.9], [0.8, 0.2]], &device);
    let targets = Tensor::<B, 1, Int>::from_data([1, 1], &device);
    let correct = logits.argmax(1).equal(targets);
}

pub fn after() {
    let device = Default::default();
    let logits = Tensor::<B, 2>::from_data([[0.1, 0.9], [0.8, 0.2]], &device);
    let targets = Tensor::<B, 1, Int>::from_data([1, 1], &device);
    let correct = logits.argmax(1).squeeze_dim::<1>(1).equal(targets);
    // Check
    assert_eq!(correct.into_data().to_vec::<bool>().unwrap(), [true, false]);
}
