//! burn: >=0.19, <0.22
//! solution: 2

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    use burn::record::{DefaultRecorder, Recorder};

    let device = Default::default();
    let x = Tensor::<B, 2>::from_floats([[0.1, 0.2], [0.3, 0.4]], &device);
    let recorder = DefaultRecorder::new(); // full precision
    recorder.record(x, "x.mpk".into()).unwrap();
    let loaded: Tensor<B, 2> = recorder.load("x.mpk".into(), &device).unwrap();
    // Check
    assert_eq!(loaded.into_data().to_vec::<f32>().unwrap(), [0.1, 0.2, 0.3, 0.4]);
}
