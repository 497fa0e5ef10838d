//! burn: >=0.19, <0.20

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

pub fn after() {
    use burn::data::dataset::transform::PartialDataset;
    use burn::train::metric::LossMetric;

    let data = Arc::new(InMemDataset::new(vec![0, 1, 0, 1, 0, 1]));
    let few = PartialDataset::new(data.clone(), 0, 2);
    let train_loader = DataLoaderBuilder::new(Classes).batch_size(2).build(data);
    let valid_loader = DataLoaderBuilder::new(Classes).batch_size(2).build(few);

    let device = Default::default();
    let (model, optim) = (Model::<B>::new(&device), SgdConfig::new().init());
    let learner = LearnerBuilder::new("artifacts").metric_train_numeric(LossMetric::new());
    let result = learner.build(model, optim, 0.1).fit(train_loader, valid_loader);
    // Check
    let classes = Tensor::from_ints([0, 1], &device);
    assert!(result.model.classify(classes).loss.into_scalar() < 2f32.ln());
}
