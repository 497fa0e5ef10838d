//! burn: >=0.22
//! backend: wgpu

use burn::prelude::*;
use burn::tensor::DeviceKind;

pub fn before() {
    let device = Device::wgpu(DeviceKind::DefaultDevice);
    let scores = Tensor::<1>::empty([0], &device);
    let mut best: Option<i32> = None;
    best = Some(scores.argmax(0).into_scalar());
}

pub fn after() {
    let device = Device::wgpu(DeviceKind::DefaultDevice);
    let scores = Tensor::<1>::empty([0], &device);
    let mut best: Option<i32> = None;
    if !scores.dims().contains(&0) {
        best = Some(scores.argmax(0).into_scalar());
    }
    // Check
    assert_eq!(best, None);
}
