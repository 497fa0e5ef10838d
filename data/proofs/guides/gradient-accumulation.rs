//! burn: >=0.22

use burn::data::dataloader::{DataLoader, DataLoaderBuilder, batcher::Batcher};
use burn::data::dataset::InMemDataset;
use burn::nn::{Initializer, Linear, LinearConfig};
use burn::optim::SgdConfig;
use burn::prelude::*;
use burn::train::{
    InferenceStep, Learner, RegressionOutput, SupervisedTraining, TrainOutput, TrainStep,
};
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
    let result = training.grads_accumulation(0).launch(learner());
}

pub fn after() {
    let training = SupervisedTraining::new("artifacts", loader(), loader());
    let result = training.grads_accumulation(4).launch(learner());
    // Check
    assert!(result.error.is_none());
    // One step from zero, on the sum of both batches' gradients.
    let weight = result.model.linear.weight.val().into_scalar::<f32>();
    assert!((weight - 0.25).abs() < 1e-6);
}
