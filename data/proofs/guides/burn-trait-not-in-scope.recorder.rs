//! burn: >=0.19, <0.22
//! solution: 5

use burn::backend::NdArray;
use burn::nn::LinearConfig;
use burn::prelude::*;
use burn::record::{BinBytesRecorder, FullPrecisionSettings};

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let model = LinearConfig::new(2, 3).init::<B>(&device);
    let recorder = BinBytesRecorder::<FullPrecisionSettings>::default();
    let bytes = recorder.record(model.into_record(), ()).unwrap();
}

pub fn after() {
    use burn::record::Recorder;
    let device = Default::default();
    let model = LinearConfig::new(2, 3).init::<B>(&device);
    let recorder = BinBytesRecorder::<FullPrecisionSettings>::default();
    let bytes = recorder.record(model.into_record(), ()).unwrap();
    // Check
    let record: burn::nn::LinearRecord<B> = recorder.load(bytes, &device).unwrap();
    assert_eq!(record.weight.dims(), [2, 3]);
}
