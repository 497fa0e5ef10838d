//! burn: >=0.22
//! solution: 3

use burn::nn::activation::HardtanhConfig;
use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let x = Tensor::<1>::from_floats([-3.0, 9.0], &device);
    let output = HardtanhConfig::new().with_max_val(f64::INFINITY).init().forward(x);
}

pub fn after() {
    let device = Device::flex();
    let x = Tensor::<1>::from_floats([-3.0, 9.0], &device);
    let output = x.clamp_min(-1.0);
    // Check
    assert_eq!(output.try_into_vec_as::<f32>().unwrap(), [-1.0, 9.0]);
}
