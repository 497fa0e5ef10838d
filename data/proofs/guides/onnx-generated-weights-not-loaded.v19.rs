//! burn: >=0.19, <0.20
//! solution: 2

use burn::backend::NdArray;
use burn::prelude::*;
use burn_import::onnx::ModelGen;
use net::Model;

type B = NdArray;

/// Does the build script's work, and checks that `net` below is the code that it writes.
fn build() {
    ModelGen::new().input("model.onnx").out_dir("generated").run_from_cli();
    let bare = |code: &str| code.split_whitespace().collect::<String>();
    let generated = std::fs::read_to_string("generated/model.rs").unwrap();
    assert!(
        bare(include_str!("onnx-generated-weights-not-loaded.v19.rs")).contains(&bare(&generated))
    );
}

pub fn before() {
    build();
    let device = Device::<B>::default();
    // The weights are no longer where the importer wrote them.
    std::fs::rename("generated", "shipped").unwrap();
    let model = Model::<B>::default();
}

pub fn after() {
    build();
    let device = Device::<B>::default();
    // The weights are no longer where the importer wrote them.
    std::fs::rename("generated", "shipped").unwrap();
    let model = Model::<B>::from_file("shipped/model.mpk", &device);
    // Check
    let output = model.forward(Tensor::<B, 2>::ones([1, 2], &device));
    output.into_data().assert_eq(&TensorData::from([[4.0, 6.0]]), false);
}

#[rustfmt::skip]
mod net {
    // Generated from ONNX "model.onnx" by burn-import
    use burn::prelude::*;
    use burn::nn::Linear;
    use burn::nn::LinearConfig;
    use burn::record::FullPrecisionSettings;
    use burn::record::Recorder;

    #[derive(Module, Debug)]
    pub struct Model<B: Backend> {
        matmul1: Linear<B>,
        phantom: core::marker::PhantomData<B>,
        device: burn::module::Ignored<B::Device>,
    }

    impl<B: Backend> Default for Model<B> {
        fn default() -> Self {
            Self::from_file("generated/model", &Default::default())
        }
    }

    impl<B: Backend> Model<B> {
        pub fn from_file(file: &str, device: &B::Device) -> Self {
            let record = burn::record::NamedMpkFileRecorder::<FullPrecisionSettings>::new()
                .load(file.into(), device)
                .expect("Record file to exist.");
            Self::new(device).load_record(record)
        }
    }

    impl<B: Backend> Model<B> {
        #[allow(unused_variables)]
        pub fn new(device: &B::Device) -> Self {
            let matmul1 = LinearConfig::new(2, 2).with_bias(false).init(device);
            Self {
                matmul1,
                phantom: core::marker::PhantomData,
                device: burn::module::Ignored(device.clone()),
            }
        }

        #[allow(clippy::let_and_return, clippy::approx_constant)]
        pub fn forward(&self, input1: Tensor<B, 2>) -> Tensor<B, 2> {
            let matmul1_out1 = self.matmul1.forward(input1);
            matmul1_out1
        }
    }
}
