//! burn: >=0.22
//! backend: wgpu

use burn::prelude::*;

pub fn after() {
    let device = Device::wgpu(Default::default()); // needs the `wgpu` feature
    let x = Tensor::<2>::ones([2, 2], &device);
    let product = x.clone().matmul(x); // CubeCL compiles the kernel for this device
    // Check
    assert_eq!(product.try_into_vec_as::<f32>().unwrap(), [2.0; 4]);
}
