//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let prediction = Tensor::<2>::from_floats([[0.5]], &device);
    let values = prediction.squeeze::<1>();
}

pub fn after() {
    let device = Device::flex();
    let prediction = Tensor::<2>::from_floats([[0.5]], &device);
    let values = prediction.squeeze_dim::<1>(1);
    // Check
    assert_eq!(values.dims(), [1]);
    assert_eq!(values.into_scalar::<f32>(), 0.5);
}
