//! burn: >=0.22
//! solution: 3

use burn::nn::conv::Conv2dConfig;
use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::flex();
    let conv = Conv2dConfig::new([3, 8], [1, 1]).init(&device);
    let image = Tensor::<3>::ones([3, 4, 4], &device);
    let features = conv.forward(image);
}

pub fn after() {
    let device = Device::flex();
    let conv = Conv2dConfig::new([3, 8], [1, 1]).init(&device);
    let image = Tensor::<3>::ones([3, 4, 4], &device);
    let features = conv.forward(image.unsqueeze::<4>());
    // Check
    assert_eq!(features.dims(), [1, 8, 4, 4]);
}
