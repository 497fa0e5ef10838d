//! burn: >=0.22
//! backend: wgpu

use burn::prelude::*;
use burn::tensor::DeviceKind;

pub fn before() {
    let device = Device::wgpu(DeviceKind::DiscreteGpu(9));
    let values = Tensor::<1>::from_data([1.0, 2.0], &device).into_data();
}

pub fn after() {
    let device = Device::wgpu(DeviceKind::DefaultDevice);
    let values = Tensor::<1>::from_data([1.0, 2.0], &device).into_data();
    // Check
    assert_eq!(values.to_vec::<f32>().unwrap(), [1.0, 2.0]);
}
