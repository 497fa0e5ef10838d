//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    let device = Default::default();
    let x = Tensor::<B, 4>::zeros([8, 1, 28, 28], &device);
    let rows = x.clone().reshape([-1, 784]); // [8, 784]

    let batch = x.dims()[0];
    let flat = x.reshape([batch as i32, -1]); // x.view(batch, -1)
    // Check
    assert_eq!(rows.dims(), [8, 784]);
    assert_eq!(flat.dims(), [8, 784]);
}
