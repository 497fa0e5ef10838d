//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let inputs = Tensor::<3>::ones([4, 2, 3], &device);
    let weight = Tensor::<2>::ones([3, 5], &device);
    let output = Tensor::<3>::einsum("ij,jk->ik", [inputs.into(), weight.into()]);
}

pub fn after() {
    let device = Device::flex();
    let inputs = Tensor::<3>::ones([4, 2, 3], &device);
    let weight = Tensor::<2>::ones([3, 5], &device);
    let output = Tensor::<3>::einsum("...ij,jk->...ik", [inputs.into(), weight.into()]);
    // Check
    assert_eq!(output.dims(), [4, 2, 5]);
    assert_eq!(output.try_into_vec_as::<f32>().unwrap(), [3.0; 40]);
}
