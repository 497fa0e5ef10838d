//! burn: >=0.19, <0.20

use burn::backend::{Autodiff, NdArray};
use burn::data::dataloader::batcher::Batcher;
use burn::data::dataloader::{DataLoader, DataLoaderBuilder};
use burn::data::dataset::InMemDataset;
use burn::nn::{Initializer, Linear, LinearConfig};
use burn::prelude::*;
use burn::tensor::backend::AutodiffBackend;
use burn::train::{LearnerBuilder, RegressionOutput, TrainOutput, TrainStep, ValidStep};
use std::sync::Arc;

type B = Autodiff<NdArray>;

#[derive(Module, Debug)]
struct Model<B: Backend> {
    linear: Linear<B>,
}

impl<B: Backend> Model<B> {
    fn regress(&self, batch: Tensor<B, 2>) -> RegressionOutput<B> {
        let output = self.linear.forward(batch.clone());
        let loss = (output.clone() - batch.clone()).powi_scalar(2).mean();
        RegressionOutput::new(loss, output, batch)
    }
}

impl<B: AutodiffBackend> TrainStep<Tensor<B, 2>, RegressionOutput<B>> for Model<B> {
    fn step(&self, batch: Tensor<B, 2>) -> TrainOutput<RegressionOutput<B>> {
        let item = self.regress(batch);
        TrainOutput::new(self, item.loss.backward(), item)
    }
}

impl<B: Backend> ValidStep<Tensor<B, 2>, RegressionOutput<B>> for Model<B> {
    fn step(&self, batch: Tensor<B, 2>) -> RegressionOutput<B> {
        self.regress(batch)
    }
}

struct Column;

impl<B: Backend> Batcher<B, f32, Tensor<B, 2>> for Column {
    fn batch(&self, items: Vec<f32>, device: &B::Device) -> Tensor<B, 2> {
        Tensor::<B, 1>::from_floats(items.as_slice(), device).unsqueeze_dim(1)
    }
}

fn loader<B: Backend>() -> Arc<dyn DataLoader<B, Tensor<B, 2>>> {
    DataLoaderBuilder::new(Column).build(InMemDataset::new(vec![0.5, 1.0]))
}

fn model() -> Model<B> {
    let config = LinearConfig::new(1, 1).with_initializer(Initializer::Zeros);
    Model { linear: config.init(&Default::default()) }
}

pub fn after() {
    use burn::optim::SgdConfig;

    let training = LearnerBuilder::new("artifacts");
    let training = training.grads_accumulation(2);
    let result = training.build(model(), SgdConfig::new().init(), 0.1).fit(loader(), loader());
    // Check
    // One step from zero, on the sum of both batches' gradients.
    assert!((result.model.linear.weight.val().into_scalar() - 0.25).abs() < 1e-6);
}
