//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::nn::LstmConfig;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    use burn_store::{ModuleSnapshot, PytorchStore};

    // split.pt has keys such as `input_gate.input_transform.weight`.
    let device = Default::default();
    let mut lstm = LstmConfig::new(3, 2, true).init::<B>(&device);
    lstm.load_from(&mut PytorchStore::from_file("split.pt")).unwrap();
    // Check
    let (output, _) = lstm.forward(Tensor::<B, 3>::ones([1, 4, 3], &device), None);
    let text = std::fs::read_to_string("expected.txt").unwrap();
    let expected: Vec<f32> = text.lines().map(|line| line.parse().unwrap()).collect();
    let expected = Tensor::<B, 1>::from_floats(expected.as_slice(), &device).reshape([1, 4, 2]);
    assert!((output - expected).abs().max().into_scalar() < 1e-5);
}
