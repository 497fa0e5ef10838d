//! burn: >=0.22
//! backend: wgpu

use burn::nn::LinearConfig;
use burn::prelude::*;
use burn::tensor::DeviceKind;

// Two wgpu devices, which one software adapter can serve.
fn devices() -> [Device; 2] {
    [DeviceKind::DefaultDevice, DeviceKind::Cpu].map(|kind| Device::wgpu(kind).autodiff())
}

pub fn after() {
    let [first, second] = devices();
    let encoder = LinearConfig::new(4, 8).init(&first);
    let head = LinearConfig::new(8, 2).init(&second);

    let x = encoder.forward(Tensor::<2>::ones([3, 4], &first));
    let x = x.to_device(&second);
    let output = head.forward(x);
    // Check
    assert_ne!(first, second);
    assert_eq!(output.device(), second);
    let gradient = encoder.weight.grad(&output.sum().backward()).unwrap();
    assert!(gradient.into_data().iter::<f32>().any(|value| value != 0.0));
}
