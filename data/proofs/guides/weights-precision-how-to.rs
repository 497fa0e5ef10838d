//! burn: >=0.22

use burn::nn::LinearConfig;
use burn::prelude::*;

pub fn after() {
    use burn::store::{FloatCastAdapter, ModuleSnapshot, SafetensorsStore};
    use burn::tensor::DType;

    let device = Device::flex();
    let mut model = LinearConfig::new(4, 2).with_bias(false).init(&device);
    let store = SafetensorsStore::from_file("model-f16.safetensors");
    model.load_from(&mut store.with_from_adapter(FloatCastAdapter::to(DType::F32))).unwrap();
    // Check
    assert_eq!(model.weight.val().dtype(), DType::F32);
    assert_eq!(model.weight.val().sum().into_scalar::<f32>(), 28.0);
}
