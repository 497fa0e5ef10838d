//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let short = Tensor::<B, 1>::ones([2], &device);
    let long = Tensor::<B, 1>::ones([3], &device);
    let batch = Tensor::stack::<2>(vec![short, long], 0);
}

pub fn after() {
    let device = Default::default();
    let short = Tensor::<B, 1>::ones([2], &device);
    let long = Tensor::<B, 1>::ones([3], &device);
    let short = Tensor::zeros([3], &device).slice_assign([0..2], short);
    let batch = Tensor::stack::<2>(vec![short, long], 0);
    // Check
    assert_eq!(batch.into_data().to_vec::<f32>().unwrap(), [1.0, 1.0, 0.0, 1.0, 1.0, 1.0]);
}
