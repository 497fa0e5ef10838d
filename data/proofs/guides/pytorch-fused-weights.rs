//! burn: >=0.22

use burn::nn::LstmConfig;
use burn::prelude::*;

pub fn after() {
    use burn::store::{ModuleSnapshot, PytorchStore};

    // split.pt has keys such as `input_gate.input_transform.weight`.
    let device = Device::flex();
    let mut lstm = LstmConfig::new(3, 2, true).init(&device);
    lstm.load_from(&mut PytorchStore::from_file("split.pt")).unwrap();
    // Check
    let (output, _) = lstm.forward(Tensor::<3>::ones([1, 4, 3], &device), None);
    let text = std::fs::read_to_string("expected.txt").unwrap();
    let expected: Vec<f32> = text.lines().map(|line| line.parse().unwrap()).collect();
    let expected = Tensor::<1>::from_floats(expected.as_slice(), &device).reshape([1, 4, 2]);
    assert!((output - expected).abs().max().into_scalar::<f32>() < 1e-5);
}
