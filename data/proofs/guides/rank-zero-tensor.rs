//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let scale = Tensor::<0>::from_floats([3.0], &device);
}

pub fn after() {
    let device = Device::flex();
    let scale = Tensor::<1>::from_floats([3.0], &device);
    // Check
    assert_eq!(scale.dims(), [1]);
    assert_eq!(scale.into_scalar::<f32>(), 3.0);
}
