//! burn: >=0.22
//! backend: wgpu

use burn::nn::LinearConfig;
use burn::prelude::*;
use burn::tensor::DeviceKind;

pub fn after() {
    let device = Device::wgpu(DeviceKind::DefaultDevice);
    let model = LinearConfig::new(4, 2).init(&device);
    for batch_size in [1, 8] {
        let input = Tensor::<2>::zeros([batch_size, 4], &device);
        model.forward(input).into_data(); // reading makes the queued kernels compile and run
    }
    // Check
    let output = model.forward(Tensor::<2>::zeros([1, 4], &device)).flatten::<1>(0, 1);
    assert_eq!(output.into_data(), model.bias.unwrap().val().into_data());
}
