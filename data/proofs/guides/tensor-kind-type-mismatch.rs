//! burn: >=0.22

use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::flex();
    let weights = Tensor::<1>::from_data([0.5, 0.5, 0.5], &device);
    let positions = Tensor::<1, Int>::arange(0..3, &device);
    let weighted = weights.mul(positions);
}

pub fn after() {
    let device = Device::flex();
    let weights = Tensor::<1>::from_data([0.5, 0.5, 0.5], &device);
    let positions = Tensor::<1, Int>::arange(0..3, &device);
    let weighted = weights.mul(positions.float());
    // Check
    assert_eq!(weighted.try_into_vec_as::<f32>().unwrap(), [0.0, 0.5, 1.0]);
}
