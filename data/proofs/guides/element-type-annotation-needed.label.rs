//! burn: >=0.22
//! solution: 4

use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::flex();
    let label = 3_u8;
    let target = Tensor::<1, Int>::from_data([(label as i64).elem()], &device);
}

pub fn after() {
    let device = Device::flex();
    let label = 3_u8;
    let target = Tensor::<1, Int>::from_data([label as i64], &device);
    // Check
    assert_eq!(target.float().try_into_vec_as::<f32>().unwrap(), [3.0]);
}
