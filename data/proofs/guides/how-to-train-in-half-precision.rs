//! burn: >=0.22

use burn::prelude::*;

pub fn after() {
    use burn::nn::LinearConfig;
    use burn::tensor::{DType, FloatDType, IntDType};

    let mut device = Device::flex().autodiff();
    device.configure((FloatDType::BF16, IntDType::I32)).unwrap(); // before any tensor
    let model = LinearConfig::new(4, 2).init(&device);
    let output = model.forward(Tensor::<2>::ones([8, 4], &device));
    let loss = output.clone().cast(DType::F32).powi_scalar(2).mean(); // in full precision
    let grads = loss.backward();
    // Check
    assert_eq!(output.dtype(), DType::BF16);
    assert_eq!(loss.dtype(), DType::F32);
    assert_eq!(model.weight.grad(&grads).unwrap().dtype(), DType::BF16);
}
