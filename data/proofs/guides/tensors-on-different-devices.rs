//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let input = Tensor::<1>::from_floats([1.0, 2.0], &device);
    let bias = Tensor::<1>::from_floats([10.0, 10.0], &Device::ndarray());
    let output = input + bias;
}

pub fn after() {
    let device = Device::flex();
    let input = Tensor::<1>::from_floats([1.0, 2.0], &device);
    let bias = Tensor::<1>::from_floats([10.0, 10.0], &Device::ndarray());
    let bias = bias.to_device(&input.device());
    let output = input + bias;
    // Check
    assert_eq!(output.device(), device);
    assert_eq!(output.try_into_vec_as::<f32>().unwrap(), [11.0, 12.0]);
}
