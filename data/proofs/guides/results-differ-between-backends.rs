//! burn: >=0.22

use burn::nn::LinearConfig;
use burn::prelude::*;
use burn::tensor::Tolerance;

pub fn after() {
    let (one, other) = (Device::flex(), Device::ndarray());
    let model = LinearConfig::new(4, 2).init(&one);
    let copy = LinearConfig::new(4, 2).init(&other).load_record(model.clone().into_record());
    let input = TensorData::from([[0.1, 0.2, 0.3, 0.4]]);
    let expected = model.forward(Tensor::<2>::from_data(input.clone(), &one)).into_data();
    let output = copy.forward(Tensor::<2>::from_data(input, &other)).into_data();
    output.assert_approx_eq::<f32>(&expected, Tolerance::default());
    // Check
    assert_eq!(copy.weight.val().device(), other);
}
