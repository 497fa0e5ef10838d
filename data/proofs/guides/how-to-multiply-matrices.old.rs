//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    let device = Default::default();
    let a = Tensor::<B, 2>::ones([2, 3], &device);
    let w = Tensor::<B, 2>::ones([3, 4], &device);
    let product = a.matmul(w.clone()); // [2, 4]

    let batch = Tensor::<B, 3>::ones([8, 2, 3], &device);
    let batched = batch.matmul(w.unsqueeze()); // [8, 2, 4]

    let v = Tensor::<B, 1>::from_floats([1.0, 2.0], &device);
    let dot = v.clone().dot(v.clone()); // [5]
    let outer = v.clone().unsqueeze_dim::<2>(1) * v.unsqueeze::<2>(); // [[1, 2], [2, 4]]
    // Check
    assert_eq!(product.into_data().to_vec::<f32>().unwrap(), [3.0; 8]);
    assert_eq!(batched.dims(), [8, 2, 4]);
    assert_eq!(dot.into_scalar(), 5.0);
    assert_eq!(outer.into_data().to_vec::<f32>().unwrap(), [1.0, 2.0, 2.0, 4.0]);
}
