//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::nn::LinearConfig;
use burn::prelude::*;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let x = Tensor::<B, 2>::ones([1, 4], &device);
    let layers = vec![
        LinearConfig::new(4, 8).init::<B>(&device),
        LinearConfig::new(8, 2).init::<B>(&device),
    ];
    let output = nn::Sequential::new(layers).forward(x);
}

pub fn after() {
    let device = Default::default();
    let x = Tensor::<B, 2>::ones([1, 4], &device);
    let layers = vec![
        LinearConfig::new(4, 8).init::<B>(&device),
        LinearConfig::new(8, 2).init::<B>(&device),
    ];
    let output = layers.iter().fold(x, |x, layer| layer.forward(x));
    // Check
    assert_eq!(output.dims(), [1, 2]);
}
