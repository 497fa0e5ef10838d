//! burn: >=0.22
//! solution: 2

use burn::prelude::*;

pub fn after() {
    use burn::tensor::linalg;

    let device = Device::flex();
    let a = Tensor::<2>::from_floats([[4.0, 1.0], [2.0, 3.0]], &device);
    let determinant = linalg::det::<3, 2, 1>(a.unsqueeze());
    // Check
    assert!((determinant.into_scalar::<f32>() - 10.0).abs() < 1e-4);
}
