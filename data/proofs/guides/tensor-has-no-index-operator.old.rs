//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let x = Tensor::<B, 2>::from_data([[1.0, 2.0], [3.0, 4.0]], &device);
    let row = x[0];
}

pub fn after() {
    let device = Default::default();
    let x = Tensor::<B, 2>::from_data([[1.0, 2.0], [3.0, 4.0]], &device);
    let row = x.slice(s![0, ..]);
    // Check
    assert_eq!(row.into_data().to_vec::<f32>().unwrap(), [1.0, 2.0]);
}
