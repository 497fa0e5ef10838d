//! burn: >=0.22
//! solution: 6
//! backend: wgpu

use burn::prelude::*;
use burn::tensor::DeviceKind;

pub fn before() {
    unsafe { std::env::set_var("CUBECL_WGPU_DEFAULT_DEVICE", "0") };
    let device = Device::wgpu(DeviceKind::DefaultDevice);
    let values = Tensor::<1>::from_data([1.0, 2.0], &device).into_data();
}

pub fn after() {
    unsafe { std::env::remove_var("CUBECL_WGPU_DEFAULT_DEVICE") };
    let device = Device::wgpu(DeviceKind::DefaultDevice);
    let values = Tensor::<1>::from_data([1.0, 2.0], &device).into_data();
    // Check
    assert_eq!(values.to_vec::<f32>().unwrap(), [1.0, 2.0]);
}
