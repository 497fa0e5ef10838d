//! burn: >=0.22

use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::flex();
    let image = Tensor::<3>::zeros([3, 8, 8], &device);
    let batch = image.unsqueeze();
}

pub fn after() {
    let device = Device::flex();
    let image = Tensor::<3>::zeros([3, 8, 8], &device);
    let batch = image.unsqueeze::<4>();
    // Check
    assert_eq!(batch.dims(), [1, 3, 8, 8]);
}
