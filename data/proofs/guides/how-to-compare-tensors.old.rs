//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    use burn::tensor::Tolerance;

    let device = Default::default();
    let a = Tensor::<B, 1>::from_floats([1.0, 2.0], &device);
    let b = Tensor::<B, 1>::from_floats([1.0, 2.000001], &device);
    let is_close: bool = a.clone().all_close(b.clone(), None, None);

    // In a test, this also prints where they differ.
    a.to_data().assert_approx_eq::<f32>(&b.to_data(), Tolerance::default());
    // Check
    assert!(is_close);
    assert!(!a.all_close(b + 0.1, None, None));
}
