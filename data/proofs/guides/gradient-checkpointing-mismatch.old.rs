//! burn: >=0.19, <0.22
//! solution: 3

use burn::prelude::*;

pub fn after() {
    use burn::backend::autodiff::checkpoint::strategy::BalancedCheckpointing;
    use burn::backend::{Autodiff, NdArray};

    type B = Autodiff<NdArray, BalancedCheckpointing>;
    let device = Default::default();
    let weight = Tensor::<B, 1>::ones([2], &device).require_grad();
    let input = Tensor::<B, 1>::ones([2], &device);
    let grads = (weight.clone() * input).sum().backward();
    // Check
    assert_eq!(weight.grad(&grads).unwrap().into_data().to_vec::<f32>().unwrap(), [1.0, 1.0]);
}
