//! burn: >=0.19, <0.22

use burn::backend::{Autodiff, NdArray};
use burn::prelude::*;

type B = Autodiff<NdArray>;

pub fn after() {
    let device = Default::default();
    let x = Tensor::<B, 1>::from_floats([0.0, 2.0], &device).require_grad();
    let bad = x.clone().lower_equal_elem(0.0);
    let logs = x.clone().mask_fill(bad.clone(), 1.0).log().mask_fill(bad.clone(), 0.0);
    let grads = logs.sum().backward();
    // Check
    assert_eq!(x.grad(&grads).unwrap().into_data().to_vec::<f32>().unwrap(), [0.0, 0.5]);
    // Masking the result alone is not enough.
    let grads = x.clone().log().mask_fill(bad, 0.0).sum().backward();
    assert!(x.grad(&grads).unwrap().sum().into_scalar().is_nan());
}
