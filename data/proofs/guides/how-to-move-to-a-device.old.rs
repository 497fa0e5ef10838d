//! burn: >=0.19, <0.22

use burn::prelude::*;

pub fn after() {
    use burn::backend::NdArray;
    use burn::nn::LinearConfig;
    use burn::record::{BinBytesRecorder, FullPrecisionSettings, Recorder};

    type B = NdArray;
    type Target = NdArray<f64>; // any other backend, such as `Wgpu`
    let (device, target) = (Default::default(), Default::default());

    let x = Tensor::<B, 2>::ones([1, 4], &device);
    let moved_x = Tensor::<Target, 2>::from_data(x.to_data(), &target);

    let model = LinearConfig::new(4, 2).init::<B>(&device);
    let output = model.forward(x);
    let recorder = BinBytesRecorder::<FullPrecisionSettings>::new();
    let bytes = recorder.record(model.into_record(), ()).unwrap();
    let moved = LinearConfig::new(4, 2).init::<Target>(&target);
    let moved = moved.load_record(recorder.load(bytes, &target).unwrap());
    // Check
    let difference = moved.forward(moved_x).sum().into_scalar() as f32 - output.sum().into_scalar();
    assert!(difference.abs() < 1e-5);
}
