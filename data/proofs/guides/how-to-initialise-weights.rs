//! burn: >=0.22

use burn::prelude::*;

pub fn after() {
    use burn::nn::{Initializer, LinearConfig};

    let device = Device::flex();
    let xavier = Initializer::XavierUniform { gain: 1.0 };
    let mut layer = LinearConfig::new(64, 32).with_initializer(xavier).init(&device);
    layer.bias = Some(Initializer::Zeros.init([32], &device));
    // Check
    // Xavier's bound is 0.25 here, and the default's 0.125.
    let largest = layer.weight.val().abs().max().into_scalar::<f32>();
    assert!(0.2 < largest && largest <= 0.25);
    assert_eq!(layer.bias.unwrap().val().abs().sum().into_scalar::<f32>(), 0.0);
}
