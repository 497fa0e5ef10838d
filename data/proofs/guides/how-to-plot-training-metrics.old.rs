//! burn: >=0.20, <0.22
//! solution: 2

use burn::backend::{Autodiff, NdArray};
use burn::data::dataloader::{DataLoader, DataLoaderBuilder, batcher::Batcher};
use burn::data::dataset::InMemDataset;
use burn::nn::loss::CrossEntropyLossConfig;
use burn::nn::{Initializer, Linear, LinearConfig};
use burn::optim::SgdConfig;
use burn::prelude::*;
use burn::tensor::backend::AutodiffBackend;
use burn::train::{ClassificationOutput, InferenceStep, Learner, SupervisedTraining};
use burn::train::{TrainOutput, TrainStep};
use std::sync::Arc;

type B = Autodiff<NdArray>;

#[derive(Module, Debug)]
struct Model<B: Backend> {
    linear: Linear<B>,
}

impl<B: Backend> Model<B> {
    fn new(device: &Device<B>) -> Self {
        Self { linear: LinearConfig::new(1, 2).with_initializer(Initializer::Zeros).init(device) }
    }

    fn classify(&self, classes: Tensor<B, 1, Int>) -> ClassificationOutput<B> {
        let logits = self.linear.forward(classes.clone().float().unsqueeze_dim(1) - 0.5);
        let loss = CrossEntropyLossConfig::new().init(&logits.device());
        ClassificationOutput::new(loss.forward(logits.clone(), classes.clone()), logits, classes)
    }
}

struct Classes;

impl<B: Backend> Batcher<B, i32, Tensor<B, 1, Int>> for Classes {
    fn batch(&self, items: Vec<i32>, device: &Device<B>) -> Tensor<B, 1, Int> {
        Tensor::from_ints(items.as_slice(), device)
    }
}

impl<B: Backend> InferenceStep for Model<B> {
    type Input = Tensor<B, 1, Int>;
    type Output = ClassificationOutput<B>;

    fn step(&self, batch: Tensor<B, 1, Int>) -> Self::Output {
        self.classify(batch)
    }
}

impl<B: AutodiffBackend> TrainStep for Model<B> {
    type Input = Tensor<B, 1, Int>;
    type Output = ClassificationOutput<B>;

    fn step(&self, batch: Tensor<B, 1, Int>) -> TrainOutput<ClassificationOutput<B>> {
        let item = self.classify(batch);
        TrainOutput::new(self, item.loss.backward(), item)
    }
}

fn loader<B: Backend>() -> Arc<dyn DataLoader<B, Tensor<B, 1, Int>>> {
    DataLoaderBuilder::new(Classes).batch_size(2).build(InMemDataset::new(vec![0, 1]))
}

fn train() {
    let device = Default::default();
    let (model, optim) = (Model::<B>::new(&device), SgdConfig::new().init());
    let (train_loader, valid_loader) = (loader(), loader());
    let training = SupervisedTraining::new("artifacts", train_loader, valid_loader)
        .metric_train_numeric(burn::train::metric::LossMetric::new())
        .num_epochs(3);
    training.launch(Learner::new(model, optim, 0.1));
}

pub fn after() {
    train(); // three epochs with `LossMetric`, into the directory "artifacts"

    let mut curve = Vec::new();
    for epoch in 1..=3 {
        let path = format!("artifacts/train/epoch-{epoch}/Loss.log");
        let log = std::fs::read_to_string(path).unwrap();
        for line in log.lines() {
            let value = line.split(',').next().unwrap();
            curve.push(value.parse::<f64>().unwrap()); // one for each batch
        }
    }
    // Check
    assert_eq!(curve.len(), 3);
    assert!((curve[0] - 2f64.ln()).abs() < 1e-5 && curve[2] < curve[0]);
}
