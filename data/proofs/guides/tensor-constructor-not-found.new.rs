//! burn: >=0.22
//! solution: 2

use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::flex();
    let x = Tensor::<2>::new([[1.0, 2.0]]);
}

pub fn after() {
    let device = Device::flex();
    let x = Tensor::<2>::from_data([[1.0, 2.0]], &device);
    // Check
    assert_eq!(x.try_into_vec_as::<f32>().unwrap(), [1.0, 2.0]);
}
