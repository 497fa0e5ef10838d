//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let x = Tensor::<B, 2>::ones([2, 3], &device);
    let totals = x.sum(1);
}

pub fn after() {
    let device = Default::default();
    let x = Tensor::<B, 2>::ones([2, 3], &device);
    let totals = x.sum_dim(1);
    // Check
    assert_eq!(totals.into_data().to_vec::<f32>().unwrap(), [3.0, 3.0]);
}
