//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let x = Tensor::<B, 2>::from_floats([[1.0, 3.0], [5.0, 7.0]], &device);
    let means = x.mean(1);
}

pub fn after() {
    let device = Default::default();
    let x = Tensor::<B, 2>::from_floats([[1.0, 3.0], [5.0, 7.0]], &device);
    let means = x.mean_dim(1);
    // Check
    assert_eq!(means.into_data().to_vec::<f32>().unwrap(), [2.0, 6.0]);
}
