//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let image = Tensor::<B, 2>::ones([28, 28], &device);
    let batch = image.unsqueeze::<0>();
}

pub fn after() {
    let device = Default::default();
    let image = Tensor::<B, 2>::ones([28, 28], &device);
    let batch = image.unsqueeze_dim::<3>(0);
    // Check
    assert_eq!(batch.dims(), [1, 28, 28]);
}
