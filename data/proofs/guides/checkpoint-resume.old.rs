//! burn: >=0.20, <0.22

use burn::backend::{Autodiff, NdArray};
use burn::data::dataloader::{DataLoader, DataLoaderBuilder, batcher::Batcher};
use burn::data::dataset::InMemDataset;
use burn::nn::{Linear, LinearConfig};
use burn::optim::SgdConfig;
use burn::prelude::*;
use burn::record::CompactRecorder;
use burn::tensor::backend::AutodiffBackend;
use burn::train::{
    InferenceStep, Learner, RegressionOutput, SupervisedTraining, TrainOutput, TrainStep,
};
use std::sync::Arc;

type B = Autodiff<NdArray>;

#[derive(Module, Debug)]
struct Model<B: Backend> {
    linear: Linear<B>,
}

impl<B: Backend> Model<B> {
    fn regress(&self, batch: Tensor<B, 2>) -> RegressionOutput<B> {
        let output = self.linear.forward(batch.clone());
        let loss = (output.clone() - batch.clone()).abs().mean();
        RegressionOutput::new(loss, output, batch)
    }
}

impl<B: Backend> InferenceStep for Model<B> {
    type Input = Tensor<B, 2>;
    type Output = RegressionOutput<B>;

    fn step(&self, batch: Tensor<B, 2>) -> RegressionOutput<B> {
        self.regress(batch)
    }
}

impl<B: AutodiffBackend> TrainStep for Model<B> {
    type Input = Tensor<B, 2>;
    type Output = RegressionOutput<B>;

    fn step(&self, batch: Tensor<B, 2>) -> TrainOutput<RegressionOutput<B>> {
        let item = self.regress(batch);
        TrainOutput::new(self, item.loss.backward(), item)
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
    Model { linear: LinearConfig::new(1, 1).init(&Default::default()) }
}

pub fn before() {
    let training = || {
        SupervisedTraining::new("artifacts", loader(), loader())
            .with_file_checkpointer(CompactRecorder::new())
    };
    let learner = || Learner::new(model(), SgdConfig::new().init(), 0.1);
    training().num_epochs(4).launch(learner());
    training().checkpoint(1).num_epochs(5).launch(learner());
}

pub fn after() {
    let training = || {
        SupervisedTraining::new("artifacts", loader(), loader())
            .with_file_checkpointer(CompactRecorder::new())
    };
    let learner = || Learner::new(model(), SgdConfig::new().init(), 0.1);
    training().num_epochs(4).launch(learner());
    training().checkpoint(4).num_epochs(5).launch(learner());
    // Check
    assert!(std::path::Path::new("artifacts/checkpoint/model-5.mpk").exists());
}
