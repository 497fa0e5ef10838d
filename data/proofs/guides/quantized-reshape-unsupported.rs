//! burn: >=0.22
//! backend: wgpu

use burn::prelude::*;
use burn::tensor::quantization::{QuantScheme, ScaleDtype};

pub fn before() {
    let device = Device::wgpu(Default::default());
    let scheme = QuantScheme::default().per_block([8], ScaleDtype::F32);
    let weights = Tensor::<2>::ones([4, 8], &device).quantize_dynamic(&scheme);
    let halves = weights.reshape([8, 4]).into_data();
}

pub fn after() {
    let device = Device::wgpu(Default::default());
    let scheme = QuantScheme::default().per_block([8], ScaleDtype::F32);
    let weights = Tensor::<2>::ones([4, 8], &device).quantize_dynamic(&scheme);
    let halves = weights.dequantize().reshape([8, 4]).into_data();
    // Check
    assert_eq!(halves.num_elements(), 32);
    assert!(halves.iter::<f32>().all(|value| (value - 1.0).abs() < 0.01));
}
