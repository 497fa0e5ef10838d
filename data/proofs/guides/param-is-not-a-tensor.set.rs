//! burn: >=0.22
//! solution: 2

use burn::module::Param;
use burn::nn::LinearConfig;
use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::flex();
    let mut layer = LinearConfig::new(3, 2).with_bias(false).init(&device);
    let values = Tensor::<2>::ones([3, 2], &device);
    layer.weight = values;
}

pub fn after() {
    let device = Device::flex();
    let mut layer = LinearConfig::new(3, 2).with_bias(false).init(&device);
    let values = Tensor::<2>::ones([3, 2], &device);
    layer.weight = Param::from_tensor(values);
    // Check
    let output = layer.forward(Tensor::<2>::ones([1, 3], &device));
    assert_eq!(output.try_into_vec_as::<f32>().unwrap(), [3.0, 3.0]);
}
