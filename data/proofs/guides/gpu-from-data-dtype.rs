//! burn: >=0.22
//! backend: wgpu
//! solution: 2

use burn::prelude::*;
use burn::tensor::{DType, DeviceKind};

pub fn before() {
    let device = Device::wgpu(DeviceKind::DefaultDevice);
    let data = TensorData::from([1.0f32, 2.0]);
    let ids = Tensor::<1, Int>::from_data(data, (&device, DType::F32));
}

pub fn after() {
    let device = Device::wgpu(DeviceKind::DefaultDevice);
    let data = TensorData::from([1.0f32, 2.0]);
    let ids = Tensor::<1, Int>::from_data(data, &device);
    // Check
    assert_eq!(ids.into_data().to_vec::<i32>().unwrap(), [1, 2]);
}
