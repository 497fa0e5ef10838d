//! burn: >=0.22

use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::flex();
    let x = Tensor::<2>::ones([2, 3], &device);
    let totals = x.sum(1);
}

pub fn after() {
    let device = Device::flex();
    let x = Tensor::<2>::ones([2, 3], &device);
    let totals = x.sum_dim(1);
    // Check
    assert_eq!(totals.try_into_vec_as::<f32>().unwrap(), [3.0, 3.0]);
}
