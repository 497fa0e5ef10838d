//! burn: >=0.22
//! backend: wgpu

use burn::prelude::*;
use burn::tensor::DeviceKind;

pub fn after() {
    let device = Device::wgpu(DeviceKind::DefaultDevice);
    let reserved = || device.memory_pool_usage().unwrap().bytes_reserved;
    let activations = Tensor::<2>::ones([2048, 2048], &device);
    device.sync().unwrap();
    let peak = reserved();

    drop(activations);
    device.sync().unwrap();
    device.memory_cleanup();
    // Check
    device.sync().unwrap();
    assert!(reserved() < peak);
}
