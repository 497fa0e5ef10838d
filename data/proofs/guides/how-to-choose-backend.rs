//! burn: >=0.22

use burn::prelude::*;

pub fn after() {
    fn gradient(device: &Device) -> Tensor<1> {
        let x = Tensor::<1>::from_floats([3.0], device).require_grad();
        let grads = x.clone().powi_scalar(2).backward();
        x.grad(&grads).unwrap()
    }

    // For a GPU, `Device::cuda(0)` or `Device::wgpu(DeviceKind::DefaultDevice)`.
    let device = Device::flex().autodiff();
    let slope = gradient(&device);
    // Check
    assert_eq!(slope.into_scalar::<f32>(), 6.0);
}
