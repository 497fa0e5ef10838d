//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let short = Tensor::<1>::ones([2], &device);
    let long = Tensor::<1>::ones([3], &device);
    let batch = Tensor::stack::<2>(vec![short, long], 0);
}

pub fn after() {
    let device = Device::flex();
    let short = Tensor::<1>::ones([2], &device);
    let long = Tensor::<1>::ones([3], &device);
    let short = Tensor::zeros([3], &device).slice_assign([0..2], short);
    let batch = Tensor::stack::<2>(vec![short, long], 0);
    // Check
    assert_eq!(batch.try_into_vec_as::<f32>().unwrap(), [1.0, 1.0, 0.0, 1.0, 1.0, 1.0]);
}
