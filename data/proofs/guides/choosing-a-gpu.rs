//! burn: >=0.22
//! backend: wgpu

use burn::prelude::*;

pub fn after() {
    use burn::tensor::DeviceType;

    let devices = Device::enumerate(DeviceType::Wgpu).into_vec();
    for device in &devices {
        println!("{device:?}"); // or name one: Device::wgpu(DeviceKind::DiscreteGpu(0))
    }
    let device = devices.last().expect("no adapter");
    let x = Tensor::<1>::from_data([1.0, 2.0], device);
    // Check
    assert_eq!(&x.device(), device);
    assert_eq!(x.into_data().to_vec::<f32>().unwrap(), [1.0, 2.0]);
}
