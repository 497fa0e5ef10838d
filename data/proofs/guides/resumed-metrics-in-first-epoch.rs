//! burn: >=0.19, <0.20

use burn::backend::{Autodiff, NdArray};
use burn::data::dataloader::{DataLoader, DataLoaderBuilder, batcher::Batcher};
use burn::data::dataset::InMemDataset;
use burn::module::Param;
use burn::optim::SgdConfig;
use burn::prelude::*;
use burn::record::CompactRecorder;
use burn::tensor::backend::AutodiffBackend;
use burn::train::metric::LossMetric;
use burn::train::*;
use std::fs;
use std::sync::Arc;

type B = Autodiff<NdArray>;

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

fn loader<B: Backend>(target: f32) -> Arc<dyn DataLoader<B, Tensor<B, 2>>> {
    DataLoaderBuilder::new(Column).batch_size(1).build(InMemDataset::new(vec![target; 2]))
}

fn train(epochs: usize, resume_from: Option<usize>) {
    let mut training = LearnerBuilder::new("artifacts")
        .metric_train_numeric(LossMetric::new())
        .metric_valid_numeric(LossMetric::new())
        .with_file_checkpointer(CompactRecorder::new())
        .num_epochs(epochs);
    if let Some(epoch) = resume_from {
        training = training.checkpoint(epoch);
    }
    let model = Model::<B>::new(&Default::default());
    training.build(model, SgdConfig::new().init(), 0.1).fit(loader(1.0), loader(1.0));
}

pub fn after() {
    train(1, None);
    for split in ["artifacts/train", "artifacts/valid"] {
        fs::rename(format!("{split}/epoch-1"), format!("{split}/kept")).unwrap();
    }
    train(2, Some(1)); // resume, and run epoch 2
    for split in ["artifacts/train", "artifacts/valid"] {
        fs::rename(format!("{split}/epoch-1"), format!("{split}/epoch-2")).unwrap();
        fs::rename(format!("{split}/kept"), format!("{split}/epoch-1")).unwrap();
    }
    // Check
    assert!(fs::read_to_string("artifacts/train/epoch-1/Loss.log").unwrap().starts_with("1,"));
    assert!(fs::read_to_string("artifacts/train/epoch-2/Loss.log").unwrap().starts_with("0.4"));
}
