//! burn: >=0.22

use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::flex();
    let loss = Tensor::<1>::from_data([0.25], &device);
    let text = format!("loss {}", loss.into_scalar());
}

pub fn after() {
    let device = Device::flex();
    let loss = Tensor::<1>::from_data([0.25], &device);
    let text = format!("loss {}", loss.into_scalar::<f32>());
    // Check
    assert_eq!(text, "loss 0.25");
}
