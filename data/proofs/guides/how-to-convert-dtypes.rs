//! burn: >=0.22

use burn::prelude::*;

pub fn after() {
    use burn::tensor::DType;

    let device = Device::flex();
    let x = Tensor::<1>::from_floats([0.0, 1.7, -2.7], &device);
    let truncated = x.clone().int(); // [0, 1, -2]
    let nearest = x.clone().round().int(); // [0, 2, -3]
    let nonzero = truncated.clone().bool(); // [false, true, true]
    let zeros_and_ones = nonzero.float(); // [0.0, 1.0, 1.0]
    let double = x.cast(DType::F64);
    // Check
    assert_eq!(truncated.try_into_vec_as::<i64>().unwrap(), [0, 1, -2]);
    assert_eq!(nearest.try_into_vec_as::<i64>().unwrap(), [0, 2, -3]);
    assert_eq!(zeros_and_ones.try_into_vec_as::<f32>().unwrap(), [0.0, 1.0, 1.0]);
    assert_eq!(double.dtype(), DType::F64);
}
