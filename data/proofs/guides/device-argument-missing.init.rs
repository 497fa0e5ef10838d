//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::nn::{Linear, LinearConfig};
use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    fn head<B: Backend>(device: &B::Device) -> Linear<B> {
        LinearConfig::new(3, 2).init()
    }
}

pub fn after() {
    fn head<B: Backend>(device: &B::Device) -> Linear<B> {
        LinearConfig::new(3, 2).init(device)
    }
    // Check
    assert_eq!(head::<NdArray>(&Default::default()).num_params(), 8);
}
