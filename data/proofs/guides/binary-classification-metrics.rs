//! burn: >=0.22

use burn::prelude::*;

pub fn after() {
    let device = Device::flex();
    let z = Tensor::<2>::from_floats([[-1.0], [2.0]], &device);
    // One column for each class, so that `argmax` can pick either.
    let logits = Tensor::cat(vec![z.zeros_like(), z], 1);
    // Check
    assert_eq!(logits.argmax(1).float().try_into_vec_as::<f32>().unwrap(), [0.0, 1.0]);
}
