//! burn: >=0.22

use burn::prelude::*;

pub fn after() {
    fn l1_loss(output: Tensor<2>, targets: Tensor<2>) -> Tensor<1> {
        (output - targets).abs().mean()
    }

    let device = Device::flex().autodiff();
    let output = Tensor::<2>::from_floats([[1.0, 5.0]], &device).require_grad();
    let targets = Tensor::<2>::from_floats([[2.0, 2.0]], &device);
    let loss = l1_loss(output.clone(), targets);
    let grads = loss.backward();
    // Check
    assert_eq!(loss.into_scalar::<f32>(), 2.0);
    assert_eq!(output.grad(&grads).unwrap().try_into_vec_as::<f32>().unwrap(), [-0.5, 0.5]);
}
