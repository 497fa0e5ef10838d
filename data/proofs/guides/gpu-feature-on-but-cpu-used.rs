//! burn: >=0.22
//! backend: wgpu

use burn::prelude::*;
use burn::tensor::DeviceKind;

pub fn after() {
    let device = Device::wgpu(DeviceKind::DefaultDevice);
    let model = burn::nn::LinearConfig::new(4, 2).init(&device);
    let batch = Tensor::<2>::ones([8, 4], &device);
    let output = model.forward(batch);
    println!("{:?}", output.device());
    // Check
    assert!(format!("{:?}", output.device()).contains("Wgpu"));
    assert_eq!(output.into_data().num_elements(), 16);
}
