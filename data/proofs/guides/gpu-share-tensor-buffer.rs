//! burn: >=0.22
//! solution: 3
//! backend: wgpu

use burn::backend::{Wgpu, wgpu::CubeBackend};
use burn::prelude::*;
use burn::tensor::DeviceKind;

pub fn after() {
    let device = Device::wgpu(DeviceKind::DefaultDevice);
    let tensor = Tensor::<1>::from_data([1.0, 2.0], &device);
    let fused = tensor.try_into_primitive::<Wgpu>().unwrap();
    let primitive = fused.client.clone().resolve_tensor_float::<CubeBackend>(fused);
    let (client, handle) = (primitive.client, primitive.handle);
    // Check
    let bytes = client.read_one(handle).unwrap();
    assert_eq!(bytes[..8], [1f32.to_ne_bytes(), 2f32.to_ne_bytes()].concat());
}
