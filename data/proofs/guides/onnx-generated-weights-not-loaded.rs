//! burn: >=0.22

use burn::prelude::*;
use burn_onnx::ModelGen;
use net::Model;

/// Does the build script's work, and checks that `net` below is the code that it writes.
fn build() {
    ModelGen::new().input("model.onnx").out_dir("generated").run_from_cli();
    let bare = |code: &str| code.split_whitespace().collect::<String>();
    let generated = std::fs::read_to_string("generated/model.rs").unwrap();
    assert!(bare(include_str!("onnx-generated-weights-not-loaded.rs")).contains(&bare(&generated)));
}

pub fn before() {
    build();
    let device = Device::flex();
    // The weights are no longer where the importer wrote them.
    std::fs::rename("generated", "shipped").unwrap();
    let model = Model::default();
}

pub fn after() {
    build();
    let device = Device::flex();
    // The weights are no longer where the importer wrote them.
    std::fs::rename("generated", "shipped").unwrap();
    let model = Model::from_file("shipped/model.bpk", &device);
    // Check
    let output = model.forward(Tensor::<2>::ones([1, 2], &device));
    output.into_data().assert_eq(&TensorData::from([[4.0, 6.0]]), false);
}

#[rustfmt::skip]
mod net {
    use burn::store as burn_store;

    // Generated from ONNX "model.onnx" by burn-onnx
    extern crate alloc;
    use burn::prelude::*;
    use burn::nn::Linear;
    use burn::nn::LinearConfig;
    use burn::tensor::Bytes;
    use burn_store::BurnpackStore;
    use burn_store::ModuleSnapshot;

    #[derive(Module, Debug)]
    pub struct Model {
        linear1: Linear,
        #[module(skip)]
        device: Device,
    }

    extern crate std;

    impl Default for Model {
        fn default() -> Self {
            Self::from_file("generated/model.bpk", &Default::default())
        }
    }

    impl Model {
        /// Load model weights from a burnpack file.
        pub fn from_file<P: AsRef<std::path::Path>>(file: P, device: &Device) -> Self {
            let mut model = Self::new(device);
            let mut store = BurnpackStore::from_file(&file);
            model
                .load_from(&mut store)
                .unwrap_or_else(|e| {
                    panic!("Failed to load burnpack file {}: {e}", file.as_ref().display())
                });
            model
        }

        /// Load model weights from in-memory bytes.
        ///
        /// The bytes must be the contents of a `.bpk` file.
        pub fn from_bytes(bytes: Bytes, device: &Device) -> Self {
            let mut model = Self::new(device);
            let mut store = BurnpackStore::from_bytes(Some(bytes));
            model
                .load_from(&mut store)
                .unwrap_or_else(|e| panic!("Failed to load burnpack bytes: {e}"));
            model
        }
    }

    impl Model {
        #[allow(unused_variables)]
        pub fn new(device: &Device) -> Self {
            let linear1 = LinearConfig::new(2, 2).with_bias(false).init(device);
            Self {
                linear1,
                device: device.clone(),
            }
        }

        #[allow(clippy::let_and_return, clippy::approx_constant)]
        pub fn forward(&self, x: Tensor<2>) -> Tensor<2> {
            let linear1_out1 = self.linear1.forward(x);
            linear1_out1
        }
    }
}
