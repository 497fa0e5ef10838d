//! burn: >=0.20, <0.22
//! solution: 2

use burn::backend::{Autodiff, NdArray};
use burn::data::dataloader::{DataLoader, DataLoaderBuilder, batcher::Batcher};
use burn::data::dataset::InMemDataset;
use burn::nn::{Initializer, Linear, LinearConfig};
use burn::optim::SgdConfig;
use burn::prelude::*;
use burn::record::DefaultRecorder;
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

fn model(value: f64) -> Model<B> {
    let config = LinearConfig::new(1, 1).with_initializer(Initializer::Constant { value });
    Model { linear: config.init(&Default::default()) }
}

pub fn after() {
    SupervisedTraining::new("artifacts", loader(), loader())
        .with_file_checkpointer(DefaultRecorder::new())
        .num_epochs(2)
        .launch(Learner::new(model(0.0), SgdConfig::new().init(), 0.01));

    // Later: load epoch 2, and train epochs 3 and 4.
    let resumed = SupervisedTraining::new("artifacts", loader(), loader())
        .with_file_checkpointer(DefaultRecorder::new())
        .checkpoint(2)
        .num_epochs(4)
        .launch(Learner::new(model(5.0), SgdConfig::new().init(), 0.01));
    // Check
    // The second run began with other weights, so only loading the first one's can give these.
    let learner = Learner::new(model(0.0), SgdConfig::new().init(), 0.01);
    let whole = SupervisedTraining::new("whole", loader(), loader()).num_epochs(4).launch(learner);
    assert_eq!(resumed.model.linear.weight.to_data(), whole.model.linear.weight.to_data());
}
