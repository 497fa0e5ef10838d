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
    assert!(bare(include_str!("onnx-model-use-how-to.v20.rs")).contains(&bare(&generated)));
}

pub fn after() {
    build(); // What build.rs does.
    let device = Device::<B>::default();
    let model = Model::<B>::from_file("generated/model.bpk", &device);
    let first = Tensor::<B, 2>::from_floats([[5.0, 7.0]], &device);
    let second = Tensor::<B, 2>::from_floats([[1.0, 2.0]], &device);
    let (sum, gap) = model.forward(first, second);
    // Check
    sum.into_data().assert_eq(&TensorData::from([[6.0, 9.0]]), false);
    gap.into_data().assert_eq(&TensorData::from([[4.0, 5.0]]), false);
}

#[rustfmt::skip]
mod net {
    // Generated from ONNX "model.onnx" by burn-import
    use burn::prelude::*;
    use burn_store::BurnpackStore;
    use burn_store::ModuleSnapshot;

    #[derive(Module, Debug)]
    pub struct Model<B: Backend> {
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
            Self {
                phantom: core::marker::PhantomData,
                device: burn::module::Ignored(device.clone()),
            }
        }

        #[allow(clippy::let_and_return, clippy::approx_constant)]
        pub fn forward(
            &self,
            x: Tensor<B, 2>,
            z: Tensor<B, 2>,
        ) -> (Tensor<B, 2>, Tensor<B, 2>) {
            let add1_out1 = x.clone().add(z.clone());
            let sub1_out1 = x.sub(z);
            (add1_out1, sub1_out1)
        }
    }
}
