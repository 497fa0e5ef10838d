//! burn: >=0.22

use burn::nn::LinearConfig;
use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::flex();
    let x = Tensor::<2>::ones([1, 4], &device);
    let layers = vec![LinearConfig::new(4, 8).init(&device), LinearConfig::new(8, 2).init(&device)];
    let output = nn::Sequential::new(layers).forward(x);
}

pub fn after() {
    let device = Device::flex();
    let x = Tensor::<2>::ones([1, 4], &device);
    let layers = vec![LinearConfig::new(4, 8).init(&device), LinearConfig::new(8, 2).init(&device)];
    let output = layers.iter().fold(x, |x, layer| layer.forward(x));
    // Check
    assert_eq!(output.dims(), [1, 2]);
}
