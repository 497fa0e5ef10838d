//! burn: >=0.21, <0.22

use burn::backend::{Flex, NdArray};
use burn::nn::LinearConfig;
use burn::prelude::*;
use burn::record::{BinBytesRecorder, FullPrecisionSettings, Recorder};
use burn::tensor::Tolerance;

pub fn after() {
    let (one, other) = (Default::default(), Default::default());
    let recorder = BinBytesRecorder::<FullPrecisionSettings>::default();
    let model = LinearConfig::new(4, 2).init::<Flex>(&one);
    let input = TensorData::from([[0.1, 0.2, 0.3, 0.4]]);
    let expected = model.forward(Tensor::<Flex, 2>::from_data(input.clone(), &one)).into_data();
    let saved = recorder.record(model.into_record(), ()).unwrap();
    let record = recorder.load(saved, &other).unwrap();
    let copy = LinearConfig::new(4, 2).init::<NdArray>(&other).load_record(record);
    let output = copy.forward(Tensor::<NdArray, 2>::from_data(input, &other)).into_data();
    output.assert_approx_eq::<f32>(&expected, Tolerance::default());
    // Check
    // Without the saved weights, the same comparison would not hold.
    let fresh = LinearConfig::new(4, 2).init::<NdArray>(&other);
    assert!(!fresh.weight.val().all_close(copy.weight.val(), None, None));
}
