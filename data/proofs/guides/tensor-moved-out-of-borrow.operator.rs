//! burn: >=0.22

use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::flex();
    let a = Tensor::<1>::ones([2], &device);
    let b = Tensor::<1>::ones([2], &device);
    let sum = &a + &b;
}

pub fn after() {
    let device = Device::flex();
    let a = Tensor::<1>::ones([2], &device);
    let b = Tensor::<1>::ones([2], &device);
    let sum = a.clone() + b.clone();
    // Check
    assert_eq!(sum.try_into_vec_as::<f32>().unwrap(), [2.0, 2.0]);
}
