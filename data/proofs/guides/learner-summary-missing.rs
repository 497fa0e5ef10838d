//! burn: >=0.22

use burn::data::dataloader::{DataLoader, DataLoaderBuilder, batcher::Batcher};
use burn::data::dataset::InMemDataset;
use burn::nn::{Initializer, Linear, LinearConfig};
use burn::optim::SgdConfig;
use burn::prelude::*;
use burn::train::{
    InferenceStep, Learner, RegressionOutput, SupervisedTraining, TrainOutput, TrainStep,
};
use burn::train::{LearnerSummary, metric::LossMetric};
use std::sync::Arc;

#[derive(Module, Debug)]
struct Model {
    linear: Linear,
}

impl InferenceStep for Model {
    type Input = Tensor<2>;
    type Output = RegressionOutput;

    fn step(&self, batch: Tensor<2>) -> RegressionOutput {
        let output = self.linear.forward(batch.clone());
        let loss = (output.clone() - batch.clone()).square().mean();
        RegressionOutput::new(loss, output, batch)
    }
}

impl TrainStep for Model {
    type Input = Tensor<2>;
    type Output = RegressionOutput;

    fn step(&self, batch: Tensor<2>) -> TrainOutput<RegressionOutput> {
        let item = InferenceStep::step(self, batch);
        TrainOutput::new(self, item.loss.backward(), item)
    }
}

struct Column;

impl Batcher<f32, Tensor<2>> for Column {
    fn batch(&self, items: Vec<f32>, device: &Device) -> Tensor<2> {
        Tensor::<1>::from_floats(items.as_slice(), device).unsqueeze_dim(1)
    }
}

fn loader() -> Arc<dyn DataLoader<Tensor<2>>> {
    DataLoaderBuilder::new(Column)
        .set_device(Device::flex())
        .build(InMemDataset::new(vec![0.5, 1.0]))
}

fn learner() -> Learner<Model> {
    let linear = LinearConfig::new(1, 1)
        .with_initializer(Initializer::Zeros)
        .init(&Device::flex().autodiff());
    Learner::new(Model { linear }, SgdConfig::new().init(), 0.1)
}

pub fn before() {
    let training = SupervisedTraining::new("artifacts", loader(), loader());
    training.launch(learner());
    let summary = LearnerSummary::new("artifacts", &["Loss"]).unwrap();
}

pub fn after() {
    let training = SupervisedTraining::new("artifacts", loader(), loader());
    let training = training.metric_train_numeric(LossMetric::new()).summary();
    training.launch(learner());
    let summary = LearnerSummary::new("artifacts", &["Loss"]).unwrap();
    // Check
    assert_eq!(summary.metrics.train[0].name, "Loss");
}
