//! burn: >=0.19, <0.20

use burn::backend::{Autodiff, NdArray};
use burn::data::dataloader::{DataLoader, DataLoaderBuilder, batcher::Batcher};
use burn::data::dataset::InMemDataset;
use burn::nn::{Linear, LinearConfig};
use burn::optim::SgdConfig;
use burn::prelude::*;
use burn::record::CompactRecorder;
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
        let loss = (output.clone() - batch.clone()).abs().mean();
        RegressionOutput::new(loss, output, batch)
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
    let builder =
        || LearnerBuilder::new("artifacts").with_file_checkpointer(CompactRecorder::new());
    let learner = builder().num_epochs(4).build(model(), SgdConfig::new().init(), 0.1);
    learner.fit(loader(), loader());
    let learner =
        builder().checkpoint(1).num_epochs(5).build(model(), SgdConfig::new().init(), 0.1);
    learner.fit(loader(), loader());
}

pub fn after() {
    let builder =
        || LearnerBuilder::new("artifacts").with_file_checkpointer(CompactRecorder::new());
    let learner = builder().num_epochs(4).build(model(), SgdConfig::new().init(), 0.1);
    learner.fit(loader(), loader());
    let learner =
        builder().checkpoint(4).num_epochs(5).build(model(), SgdConfig::new().init(), 0.1);
    learner.fit(loader(), loader());
    // Check
    assert!(std::path::Path::new("artifacts/checkpoint/model-5.mpk").exists());
}
