//! burn: >=0.19, <0.21
//! solution: 3

use burn::backend::{Autodiff, NdArray};
use burn::prelude::*;

pub fn after() {
    use burn::nn::Initializer;
    use burn::nn::conv::Conv1dConfig;

    type B = Autodiff<NdArray>;
    let device = Default::default();
    let config = Conv1dConfig::new(1, 1, 3).with_stride(3);
    let conv = config.with_initializer(Initializer::Ones).init::<B>(&device);
    let x = Tensor::<B, 3>::ones([1, 1, 8], &device).require_grad();
    // Crop to 6, so that the stride divides `size - kernel`.
    let grads = conv.forward(x.clone().narrow(2, 0, 6)).sum().backward();
    // Check
    assert_eq!(
        x.grad(&grads).unwrap().into_data().to_vec::<f32>().unwrap(),
        [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 0.0]
    );
    let uncropped = conv.forward(x.clone()).sum().backward();
    assert_ne!(x.grad(&uncropped).unwrap().dims(), x.dims());
}
