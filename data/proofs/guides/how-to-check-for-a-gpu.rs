//! burn: >=0.22
//! backend: wgpu

use burn::prelude::*;

pub fn after() {
    use burn::tensor::DeviceType;

    let gpus = Device::enumerate(DeviceType::Wgpu); // DeviceType::Cuda with the `cuda` feature
    println!("{} GPUs", gpus.len());
    let device = gpus.first().cloned().unwrap_or_else(Device::flex);
    // Check
    assert_ne!(device, Device::flex());
    assert_eq!(Tensor::<1>::from_data([3.0], &device).into_scalar::<f32>(), 3.0);
}
