//! burn: >=0.22

use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::flex();
    let counts = Tensor::<1, Int>::from_data([4, 9], &device);
    let roots = counts.sqrt();
}

pub fn after() {
    let device = Device::flex();
    let counts = Tensor::<1, Int>::from_data([4, 9], &device);
    let roots = counts.float().sqrt();
    // Check
    assert_eq!(roots.try_into_vec_as::<f32>().unwrap(), [2.0, 3.0]);
}
