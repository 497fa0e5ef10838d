//! burn: >=0.19, <0.22

use burn::prelude::*;

pub fn after() {
    use burn::backend::{Autodiff, NdArray};

    type B = Autodiff<NdArray>;
    fn l1_loss<B: Backend>(output: Tensor<B, 2>, targets: Tensor<B, 2>) -> Tensor<B, 1> {
        (output - targets).abs().mean()
    }

    let device = Default::default();
    let output = Tensor::<B, 2>::from_floats([[1.0, 5.0]], &device).require_grad();
    let targets = Tensor::<B, 2>::from_floats([[2.0, 2.0]], &device);
    let loss = l1_loss(output.clone(), targets);
    let grads = loss.backward();
    // Check
    assert_eq!(loss.into_scalar(), 2.0);
    assert_eq!(output.grad(&grads).unwrap().into_data().to_vec::<f32>().unwrap(), [-0.5, 0.5]);
}
