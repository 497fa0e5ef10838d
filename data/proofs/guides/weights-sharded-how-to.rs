//! burn: >=0.22

use burn::nn::LinearConfig;
use burn::prelude::*;

pub fn after() {
    use burn::store::{ModuleSnapshot, PyTorchToBurnAdapter, SafetensorsStore};

    let device = Device::flex();
    let mut model = LinearConfig::new(4, 2).init(&device);
    for shard in ["model-00001-of-00002.safetensors", "model-00002-of-00002.safetensors"] {
        let store = SafetensorsStore::from_file(shard).with_from_adapter(PyTorchToBurnAdapter);
        model.load_from(&mut store.allow_partial(true)).unwrap();
    }
    // Check
    let output = model.forward(Tensor::<2>::ones([1, 4], &device));
    output.into_data().assert_eq(&TensorData::from([[106.0, 222.0]]), false);
}
