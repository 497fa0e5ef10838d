//! burn: >=0.19, <0.22

use burn::backend::NdArray;

type B = NdArray;

pub fn after() {
    use burn::nn::{Initializer, LinearConfig};

    let device = Default::default();
    let xavier = Initializer::XavierUniform { gain: 1.0 };
    let mut layer = LinearConfig::new(64, 32).with_initializer(xavier).init::<B>(&device);
    layer.bias = Some(Initializer::Zeros.init([32], &device));
    // Check
    // Xavier's bound is 0.25 here, and the default's 0.125.
    let largest = layer.weight.val().abs().max().into_scalar();
    assert!(0.2 < largest && largest <= 0.25);
    assert_eq!(layer.bias.unwrap().val().abs().sum().into_scalar(), 0.0);
}
