//! burn: >=0.22

use burn::prelude::*;

pub fn after() {
    let device = Device::flex();
    let a = Tensor::<2>::ones([2, 3], &device);
    let w = Tensor::<2>::ones([3, 4], &device);
    let product = a.matmul(w.clone()); // [2, 4]

    let batch = Tensor::<3>::ones([8, 2, 3], &device);
    let batched = batch.matmul(w.unsqueeze()); // [8, 2, 4]

    let v = Tensor::<1>::from_floats([1.0, 2.0], &device);
    let dot = v.clone().dot(v.clone()); // [5]
    let outer = v.clone().unsqueeze_dim::<2>(1) * v.unsqueeze::<2>(); // [[1, 2], [2, 4]]
    // Check
    assert_eq!(product.try_into_vec_as::<f32>().unwrap(), [3.0; 8]);
    assert_eq!(batched.dims(), [8, 2, 4]);
    assert_eq!(dot.into_scalar::<f32>(), 5.0);
    assert_eq!(outer.try_into_vec_as::<f32>().unwrap(), [1.0, 2.0, 2.0, 4.0]);
}
