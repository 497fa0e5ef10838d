//! burn: >=0.22

use burn::nn::LinearConfig;
use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::flex();
    let x = Tensor::<2>::ones([1, 3], &device);
    let layer = LinearConfig::new(3, 2).init(&device);
    let output = layer(x);
}

pub fn after() {
    let device = Device::flex();
    let x = Tensor::<2>::ones([1, 3], &device);
    let layer = LinearConfig::new(3, 2).init(&device);
    let output = layer.forward(x);
    // Check
    assert_eq!(output.dims(), [1, 2]);
}
