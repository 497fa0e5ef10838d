//! burn: >=0.22
//! backend: wgpu

use burn::prelude::*;
use burn::tensor::DeviceKind;

pub fn after() {
    let device = Device::wgpu(DeviceKind::DefaultDevice);
    let input = Tensor::<1>::from_data([1.0, 2.0], &device);
    let mut graph = burn::tensor::capture(&device, || input.clone() * 2.0 + 1.0);
    // Safe while `input` lives and nothing else uses the recorded buffers.
    let output = unsafe { graph.replay() };
    // Check
    assert_eq!(output.clone().into_data().to_vec::<f32>().unwrap(), [3.0, 5.0]);
}
