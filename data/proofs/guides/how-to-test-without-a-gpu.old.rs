//! burn: >=0.19, <0.22
//! solution: 2

use burn::prelude::*;

pub fn after() {
    type TestBackend = burn::backend::NdArray;

    let device = Default::default();
    let layer = burn::nn::LinearConfig::new(4, 2).init::<TestBackend>(&device);
    let output = layer.forward(Tensor::<TestBackend, 2>::ones([3, 4], &device));
    // Check
    assert_eq!(output.dims(), [3, 2]);
    assert!(output.into_data().iter::<f32>().all(f32::is_finite));
}
