//! burn: >=0.22
//! backend: wgpu

use burn::prelude::*;

pub fn after() {
    use burn::tensor::wgpu::WgpuBackend;

    let device = Device::wgpu_options().graphics_api(WgpuBackend::Vulkan).init().unwrap();
    let x = Tensor::<1>::from_data([1.0, 2.0], &device);
    // Check
    assert!(format!("{device:?}").contains("Vulkan"));
    assert_eq!(x.into_data().to_vec::<f32>().unwrap(), [1.0, 2.0]);
}
