//! burn: >=0.19, <0.22
//! solution: 2

use burn::backend::NdArray;
use burn::module::Param;
use burn::nn::LinearConfig;
use burn::prelude::*;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let mut layer = LinearConfig::new(3, 2).with_bias(false).init::<B>(&device);
    let values = Tensor::<B, 2>::ones([3, 2], &device);
    layer.weight = values;
}

pub fn after() {
    let device = Default::default();
    let mut layer = LinearConfig::new(3, 2).with_bias(false).init::<B>(&device);
    let values = Tensor::<B, 2>::ones([3, 2], &device);
    layer.weight = Param::from_tensor(values);
    // Check
    let output = layer.forward(Tensor::<B, 2>::ones([1, 3], &device));
    assert_eq!(output.into_data().to_vec::<f32>().unwrap(), [3.0, 3.0]);
}
