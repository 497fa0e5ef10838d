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

fn learner(value: f64) -> Learner<Model> {
    let config = LinearConfig::new(1, 1).with_initializer(Initializer::Constant { value });
    let model = Model { linear: config.init(&Device::flex().autodiff()) };
    Learner::new(model, SgdConfig::new().init(), 0.01)
}

pub fn after() {
    SupervisedTraining::new("artifacts", loader(), loader())
        .with_default_checkpointers()
        .num_epochs(2)
        .launch(learner(0.0));

    // Later: load epoch 2, and train epochs 3 and 4.
    let resumed = SupervisedTraining::new("artifacts", loader(), loader())
        .with_default_checkpointers()
        .checkpoint(2)
        .num_epochs(4)
        .launch(learner(5.0));
    // Check
    // The second run began with other weights, so only loading the first one's can give these.
    let whole =
        SupervisedTraining::new("whole", loader(), loader()).num_epochs(4).launch(learner(0.0));
    assert_eq!(resumed.model.linear.weight.to_data(), whole.model.linear.weight.to_data());
}
