//! burn: >=0.19, <0.20

use burn::backend::{Autodiff, NdArray};
use burn::data::dataloader::{DataLoader, DataLoaderBuilder, batcher::Batcher};
use burn::data::dataset::InMemDataset;
use burn::module::Param;
use burn::optim::SgdConfig;
use burn::prelude::*;
use burn::tensor::backend::AutodiffBackend;
use burn::train::*;
use std::sync::Arc;

type B = Autodiff<NdArray>;

struct Column;

impl<B: Backend> Batcher<B, f32, Tensor<B, 2>> for Column {
    fn batch(&self, items: Vec<f32>, device: &B::Device) -> Tensor<B, 2> {
        Tensor::<B, 1>::from_floats(items.as_slice(), device).unsqueeze_dim(1)
    }
}

fn loader<B: Backend>(target: f32) -> Arc<dyn DataLoader<B, Tensor<B, 2>>> {
    DataLoaderBuilder::new(Column).batch_size(1).build(InMemDataset::new(vec![target; 2]))
}

#[cfg(feature = "broken")]
pub fn before() {
    #[derive(Module, Debug)]
    struct Model<B: Backend> {
        weight: Param<Tensor<B, 2>>,
    }

    impl<B: Backend> Model<B> {
        fn new(device: &B::Device) -> Self {
            Self { weight: Param::from_tensor(Tensor::zeros([1, 1], device)) }
        }

        fn regress(&self, targets: Tensor<B, 2>) -> RegressionOutput<B> {
            let output = self.weight.val().expand(targets.dims());
            let loss = (output.clone() - targets.clone()).powi_scalar(2).mean();
            RegressionOutput::new(loss, output, targets)
        }
    }
    impl<B: Backend> ValidStep<Tensor<B, 2>, RegressionOutput<B>> for Model<B> {
        fn step(&self, batch: Tensor<B, 2>) -> RegressionOutput<B> {
            self.regress(batch)
        }
    }
    let model = Model::<B>::new(&Default::default());
    let training = LearnerBuilder::new("artifacts");
    let result = training.build(model, SgdConfig::new().init(), 0.1).fit(loader(1.0), loader(1.0));
}

pub fn after() {
    #[derive(Module, Debug)]
    struct Model<B: Backend> {
        weight: Param<Tensor<B, 2>>,
    }

    impl<B: Backend> Model<B> {
        fn new(device: &B::Device) -> Self {
            Self { weight: Param::from_tensor(Tensor::zeros([1, 1], device)) }
        }

        fn regress(&self, targets: Tensor<B, 2>) -> RegressionOutput<B> {
            let output = self.weight.val().expand(targets.dims());
            let loss = (output.clone() - targets.clone()).powi_scalar(2).mean();
            RegressionOutput::new(loss, output, targets)
        }
    }
    impl<B: Backend> ValidStep<Tensor<B, 2>, RegressionOutput<B>> for Model<B> {
        fn step(&self, batch: Tensor<B, 2>) -> RegressionOutput<B> {
            self.regress(batch)
        }
    }
    impl<B: AutodiffBackend> TrainStep<Tensor<B, 2>, RegressionOutput<B>> for Model<B> {
        fn step(&self, batch: Tensor<B, 2>) -> TrainOutput<RegressionOutput<B>> {
            let item = self.regress(batch);
            TrainOutput::new(self, item.loss.backward(), item)
        }
    }
    let model = Model::<B>::new(&Default::default());
    let training = LearnerBuilder::new("artifacts");
    let result = training.build(model, SgdConfig::new().init(), 0.1).fit(loader(1.0), loader(1.0));
    // Check
    assert!((result.model.weight.val().into_scalar() - 0.36).abs() < 1e-5);
}
