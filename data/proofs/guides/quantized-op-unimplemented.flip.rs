//! burn: >=0.22
//! backend: wgpu

use burn::prelude::*;
use burn::tensor::quantization::QuantScheme;

pub fn before() {
    let device = Device::wgpu(Default::default());
    let weights = Tensor::<2>::from_floats([[1.0, 2.0, 3.0, 4.0]], &device);
    let weights = weights.quantize_dynamic(&QuantScheme::default());
    let flipped = weights.flip([1]).into_data();
}

pub fn after() {
    let device = Device::wgpu(Default::default());
    let weights = Tensor::<2>::from_floats([[1.0, 2.0, 3.0, 4.0]], &device);
    let weights = weights.quantize_dynamic(&QuantScheme::default());
    let flipped = weights.dequantize().flip([1]).into_data();
    // Check
    assert_eq!(flipped.iter::<f32>().map(f32::round).collect::<Vec<_>>(), [4.0, 3.0, 2.0, 1.0]);
}
