//! burn: >=0.19, <0.22
//! solution: 3

use burn::backend::NdArray;
use burn::prelude::*;
use burn::tensor::ops::IntElem;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let label = 3_u8;
    let target = Tensor::<B, 1, Int>::from_data([(label as i64).elem()], &device);
}

pub fn after() {
    let device = Default::default();
    let label = 3_u8;
    let target = Tensor::<B, 1, Int>::from_data([(label as i64).elem::<IntElem<B>>()], &device);
    // Check
    assert_eq!(target.float().into_data().to_vec::<f32>().unwrap(), [3.0]);
}
