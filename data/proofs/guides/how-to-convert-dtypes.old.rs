//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    use burn::tensor::DType;

    let device = Default::default();
    let x = Tensor::<B, 1>::from_floats([0.0, 1.7, -2.7], &device);
    let truncated = x.clone().int(); // [0, 1, -2]
    let nearest = x.clone().round().int(); // [0, 2, -3]
    let nonzero = truncated.clone().bool(); // [false, true, true]
    let zeros_and_ones = nonzero.float(); // [0.0, 1.0, 1.0]
    let double = x.cast(DType::F64);
    // Check
    assert_eq!(truncated.into_data().to_vec::<i64>().unwrap(), [0, 1, -2]);
    assert_eq!(nearest.into_data().to_vec::<i64>().unwrap(), [0, 2, -3]);
    assert_eq!(zeros_and_ones.into_data().to_vec::<f32>().unwrap(), [0.0, 1.0, 1.0]);
    assert_eq!(double.dtype(), DType::F64);
}
