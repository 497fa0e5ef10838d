//! burn: >=0.22

use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::flex();
    let layers = vec![Tensor::<1>::zeros([2], &device)];
    let y = layers[0].exp();
}

pub fn after() {
    let device = Device::flex();
    let layers = vec![Tensor::<1>::zeros([2], &device)];
    let y = layers[0].clone().exp();
    // Check
    assert_eq!(y.try_into_vec_as::<f32>().unwrap(), [1.0, 1.0]);
}
