//! burn: >=0.19, <0.22
//! solution: 2

use burn::prelude::*;

pub fn after() {
    use burn::backend::{Autodiff, NdArray};
    use burn::tensor::backend::AutodiffBackend;

    fn gradient<B: AutodiffBackend>(device: &B::Device) -> Tensor<B::InnerBackend, 1> {
        let x = Tensor::<B, 1>::from_floats([3.0], device).require_grad();
        let grads = x.clone().powi_scalar(2).backward();
        x.grad(&grads).unwrap()
    }

    // The one line that names the backend. For a GPU, `Autodiff<Wgpu>` or `Autodiff<Cuda>`.
    type B = Autodiff<NdArray>;
    let device = Default::default();
    let slope = gradient::<B>(&device);
    // Check
    assert_eq!(slope.into_scalar(), 6.0);
}
