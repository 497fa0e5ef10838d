//! burn: >=0.22

use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::flex();
    let logits = Tensor::<2>::from_data([[0.1, 0.9], [0.8, 0.2]], &device);
    let targets = Tensor::<1, Int>::from_data([1, 1], &device);
    let correct = logits.argmax(1).equal(targets);
}

pub fn after() {
    let device = Device::flex();
    let logits = Tensor::<2>::from_data([[0.1, 0.9], [0.8, 0.2]], &device);
    let targets = Tensor::<1, Int>::from_data([1, 1], &device);
    let correct = logits.argmax(1).squeeze_dim::<1>(1).equal(targets);
    // Check
    assert_eq!(correct.try_into_vec_as::<bool>().unwrap(), [true, false]);
}
