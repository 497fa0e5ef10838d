//! burn: >=0.22

use burn::nn::LinearConfig;
use burn::prelude::*;

pub fn after() {
    use burn::store::{ModuleSnapshot, PytorchStore};

    let device = Device::flex();
    let mut model = LinearConfig::new(4, 2).init(&device);
    model.load_from(&mut PytorchStore::from_file("model.pt")).unwrap();
    // Check
    let output = model.forward(Tensor::<2>::ones([1, 4], &device));
    output.into_data().assert_eq(&TensorData::from([[106.0, 222.0]]), false);
}
