//! burn: >=0.22
//! backend: wgpu

use burn::prelude::*;
use burn::tensor::DeviceKind;

pub fn after() {
    let first = Device::wgpu(DeviceKind::DefaultDevice);
    let second = Device::wgpu(DeviceKind::Cpu);
    let a = Tensor::<1>::from_data([1.0], &first);
    let b = Tensor::<1>::from_data([2.0], &second);
    let sum = a + b.to_device(&first);
    // Check
    assert_ne!(first, second);
    assert_eq!(sum.device(), first);
    assert_eq!(sum.into_scalar::<f32>(), 3.0);
}
