//! burn: >=0.19, <0.20
//! solution: 2

use burn::backend::{Autodiff, NdArray};
use burn::data::dataloader::{DataLoader, DataLoaderBuilder, batcher::Batcher};
use burn::data::dataset::InMemDataset;
use burn::nn::loss::CrossEntropyLossConfig;
use burn::nn::{Initializer, Linear, LinearConfig};
use burn::optim::SgdConfig;
use burn::prelude::*;
use burn::tensor::backend::AutodiffBackend;
use burn::train::{ClassificationOutput, LearnerBuilder, TrainOutput, TrainStep, ValidStep};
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

impl<B: Backend> ValidStep<Tensor<B, 1, Int>, ClassificationOutput<B>> for Model<B> {
    fn step(&self, batch: Tensor<B, 1, Int>) -> ClassificationOutput<B> {
        self.classify(batch)
    }
}

impl<B: AutodiffBackend> TrainStep<Tensor<B, 1, Int>, ClassificationOutput<B>> for Model<B> {
    fn step(&self, batch: Tensor<B, 1, Int>) -> TrainOutput<ClassificationOutput<B>> {
        let item = self.classify(batch);
        TrainOutput::new(self, item.loss.backward(), item)
    }
}

// Training on one class and validating on the other makes the first epoch the best.
const TRAIN: i32 = 0;
const VALID: i32 = 1;

fn loader<B: Backend>(class: i32) -> Arc<dyn DataLoader<B, Tensor<B, 1, Int>>> {
    DataLoaderBuilder::new(Classes).batch_size(2).build(InMemDataset::new(vec![class; 2]))
}

pub fn after() {
    use burn::record::DefaultRecorder;
    use burn::train::metric::LossMetric;

    let device = Default::default();
    let (model, optim) = (Model::<B>::new(&device), SgdConfig::new().init());
    let (train_loader, valid_loader) = (loader(TRAIN), loader(VALID));
    let learner = LearnerBuilder::new("artifacts")
        .metric_train_numeric(LossMetric::new())
        .metric_valid_numeric(LossMetric::new())
        .with_file_checkpointer(DefaultRecorder::new())
        .num_epochs(5)
        .summary();
    let last = learner.build(model, optim, 0.1).fit(train_loader, valid_loader).model;

    let path = "artifacts/checkpoint/model-1"; // the epoch that the summary names
    let best = Model::<B>::new(&device).load_file(path, &DefaultRecorder::new(), &device).unwrap();
    // Check
    let loss = |model: Model<NdArray>| {
        model.classify(Tensor::from_ints([1, 1], &device)).loss.into_scalar()
    };
    assert!(loss(burn::module::AutodiffModule::valid(&best)) < loss(last));
    assert!(!std::path::Path::new("artifacts/checkpoint/model-2.mpk").exists());
}
