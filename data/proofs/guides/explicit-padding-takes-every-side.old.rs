//! burn: >=0.21, <0.22

use burn::backend::NdArray;
use burn::nn::{PaddingConfig2d, conv::Conv2dConfig};
use burn::prelude::*;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    let padding = PaddingConfig2d::Explicit(1, 1);
    let config = Conv2dConfig::new([1, 4], [3, 3]).with_padding(padding);
}

pub fn after() {
    let padding = PaddingConfig2d::Explicit(1, 1, 1, 1);
    let config = Conv2dConfig::new([1, 4], [3, 3]).with_padding(padding);
    // Check
    let device = Default::default();
    assert_eq!(
        config.init::<B>(&device).forward(Tensor::ones([1, 1, 5, 5], &device)).dims(),
        [1, 4, 5, 5]
    );
}
