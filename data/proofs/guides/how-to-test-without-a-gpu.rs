//! burn: >=0.22

use burn::prelude::*;

pub fn after() {
    let device = Device::flex();
    let layer = burn::nn::LinearConfig::new(4, 2).init(&device);
    let output = layer.forward(Tensor::<2>::ones([3, 4], &device));
    // Check
    assert_eq!(output.dims(), [3, 2]);
    assert!(output.into_data().iter::<f32>().all(f32::is_finite));
}
