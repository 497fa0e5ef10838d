//! burn: >=0.22
//! backend: wgpu

use burn::prelude::*;
use burn::tensor::DeviceKind;
use std::time::Instant;

pub fn after() {
    let device = Device::wgpu(DeviceKind::DefaultDevice);
    let x = Tensor::<2>::ones([64, 64], &device);
    let step = || x.clone().exp().log() * 2.0;
    step().into_data(); // the first run compiles the kernels

    device.sync().unwrap();
    let start = Instant::now();
    let output = step();
    device.sync().unwrap();
    println!("{:?}", start.elapsed());
    // Check
    assert!(output.into_data().iter::<f32>().all(|value| (value - 2.0).abs() < 1e-4));
}
