//! burn: >=0.22

use burn::prelude::*;
use burn::tensor::Distribution;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::flex();
    let noise = Tensor::<2>::randn([2, 3], &device);
}

pub fn after() {
    let device = Device::flex();
    let noise = Tensor::<2>::random([2, 3], Distribution::Normal(0.0, 1.0), &device);
    // Check
    assert_eq!(noise.dims(), [2, 3]);
}
