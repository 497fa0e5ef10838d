//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    let device = Default::default();
    let x = Tensor::<B, 2>::ones([4, 5], &device);
    let batch = x.clone().unsqueeze::<3>(); // [1, 4, 5]
    let middle = x.unsqueeze_dim::<3>(1); // [4, 1, 5]
    let back = middle.clone().squeeze_dim::<2>(1); // [4, 5]
    // Check
    assert_eq!(batch.dims(), [1, 4, 5]);
    assert_eq!(middle.dims(), [4, 1, 5]);
    assert_eq!(back.dims(), [4, 5]);
}
