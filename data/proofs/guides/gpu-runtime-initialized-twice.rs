//! burn: >=0.22
//! backend: wgpu

use burn::prelude::*;
use burn::tensor::DeviceKind;
use std::sync::OnceLock;

pub fn before() {
    let gpu = || Device::wgpu_options().init().unwrap();
    let a = Tensor::<1>::from_data([1.0], &gpu());
    let b = Tensor::<1>::from_data([2.0], &gpu());
}

pub fn after() {
    static DEVICE: OnceLock<Device> = OnceLock::new();
    let gpu = || DEVICE.get_or_init(|| Device::wgpu_options().init().unwrap()).clone();
    let a = Tensor::<1>::from_data([1.0], &gpu());
    let b = Tensor::<1>::from_data([2.0], &gpu());
    // Check
    assert_eq!((a + b).into_scalar::<f32>(), 3.0);
}
