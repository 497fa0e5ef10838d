//! burn: >=0.22

use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::flex();
    let x = Tensor::<2>::from_data([[1.0, 2.0], [3.0, 4.0]], &device);
    let row = x[0];
}

pub fn after() {
    let device = Device::flex();
    let x = Tensor::<2>::from_data([[1.0, 2.0], [3.0, 4.0]], &device);
    let row = x.slice(s![0, ..]);
    // Check
    assert_eq!(row.try_into_vec_as::<f32>().unwrap(), [1.0, 2.0]);
}
