//! burn: >=0.20, <0.21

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
    assert!(bare(include_str!("onnx-wrong-outputs.v20.rs")).contains(&bare(&generated)));
}

pub fn after() {
    build(); // What build.rs does.
    let device = Device::<B>::default();
    let model = Model::<B>::from_file("generated/model.bpk", &device);
    // Check
    let output = model.forward(Tensor::<B, 2>::ones([1, 2], &device));
    output.into_data().assert_eq(&TensorData::from([[4.0, 6.0]]), false);
    let unloaded = Model::<B>::new(&device).forward(Tensor::<B, 2>::ones([1, 2], &device));
    assert_ne!(unloaded.into_data().iter::<f32>().collect::<Vec<_>>(), [4.0, 6.0]);
}

#[rustfmt::skip]
mod net {
    // Generated from ONNX "model.onnx" by burn-import
    use burn::prelude::*;
    use burn::nn::Linear;
    use burn::nn::LinearConfig;
    use burn_store::BurnpackStore;
    use burn_store::ModuleSnapshot;

    #[derive(Module, Debug)]
    pub struct Model<B: Backend> {
        linear1: Linear<B>,
        phantom: core::marker::PhantomData<B>,
        device: burn::module::Ignored<B::Device>,
    }

    impl<B: Backend> Default for Model<B> {
        fn default() -> Self {
            Self::from_file("generated/model.bpk", &Default::default())
        }
    }

    impl<B: Backend> Model<B> {
        /// Load model weights from a burnpack file.
        pub fn from_file(file: &str, device: &B::Device) -> Self {
            let mut model = Self::new(device);
            let mut store = BurnpackStore::from_file(file);
            model.load_from(&mut store).expect("Failed to load burnpack file");
            model
        }
    }

    impl<B: Backend> Model<B> {
        #[allow(unused_variables)]
        pub fn new(device: &B::Device) -> Self {
            let linear1 = LinearConfig::new(2, 2).with_bias(false).init(device);
            Self {
                linear1,
                phantom: core::marker::PhantomData,
                device: burn::module::Ignored(device.clone()),
            }
        }

        #[allow(clippy::let_and_return, clippy::approx_constant)]
        pub fn forward(&self, x: Tensor<B, 2>) -> Tensor<B, 2> {
            let linear1_out1 = self.linear1.forward(x);
            linear1_out1
        }
    }
}
