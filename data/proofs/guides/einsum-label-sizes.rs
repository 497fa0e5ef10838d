//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let queries = Tensor::<2>::ones([2, 4], &device);
    let keys = Tensor::<2>::ones([3, 4], &device);
    let scores = Tensor::<2>::einsum("sd,sd->sd", [queries.into(), keys.into()]);
}

pub fn after() {
    let device = Device::flex();
    let queries = Tensor::<2>::ones([2, 4], &device);
    let keys = Tensor::<2>::ones([3, 4], &device);
    let scores = Tensor::<2>::einsum("qd,kd->qk", [queries.into(), keys.into()]);
    // Check
    assert_eq!(scores.try_into_vec_as::<f32>().unwrap(), [4.0; 6]);
}
