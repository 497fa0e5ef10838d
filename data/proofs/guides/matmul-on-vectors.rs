//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let a = Tensor::<1>::from_floats([1.0, 2.0, 3.0], &device);
    let b = Tensor::<1>::from_floats([4.0, 5.0, 6.0], &device);
    let product = a.matmul(b);
}

pub fn after() {
    let device = Device::flex();
    let a = Tensor::<1>::from_floats([1.0, 2.0, 3.0], &device);
    let b = Tensor::<1>::from_floats([4.0, 5.0, 6.0], &device);
    let product = a.dot(b);
    // Check
    assert_eq!(product.into_scalar::<f32>(), 32.0);
}
