//! burn: >=0.22
//! solution: 2

use burn::prelude::*;

pub fn after() {
    use burn::nn::LinearConfig;

    let device = Device::flex();
    let target = Device::ndarray(); // any other device, such as `Device::cuda(0)`

    let x = Tensor::<2>::ones([1, 4], &device);
    let moved_x = x.clone().to_device(&target);

    let model = LinearConfig::new(4, 2).init(&device);
    let output = model.forward(x);
    let moved = model.to_device(&target); // or `fork`, to train it there
    // Check
    assert_ne!(device, target);
    assert_eq!(moved_x.device(), target);
    assert_eq!(moved.devices(), [target]);
    let difference =
        moved.forward(moved_x).sum().into_scalar::<f32>() - output.sum().into_scalar::<f32>();
    assert!(difference.abs() < 1e-5);
}
