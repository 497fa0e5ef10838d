//! burn: >=0.22

use burn::data::dataloader::{DataLoader, DataLoaderBuilder, batcher::Batcher};
use burn::data::dataset::InMemDataset;
use burn::nn::loss::CrossEntropyLossConfig;
use burn::nn::{Initializer, Linear, LinearConfig};
use burn::optim::SgdConfig;
use burn::prelude::*;
use burn::train::{ClassificationOutput, InferenceStep, Learner, SupervisedTraining};
use burn::train::{TrainOutput, TrainStep};
use std::sync::Arc;

#[derive(Module, Debug)]
struct Model {
    linear: Linear,
}

impl Model {
    fn new(device: &Device) -> Self {
        Self { linear: LinearConfig::new(1, 2).with_initializer(Initializer::Zeros).init(device) }
    }

    fn classify(&self, classes: Tensor<1, Int>) -> ClassificationOutput {
        let logits = self.linear.forward(classes.clone().float().unsqueeze_dim(1) - 0.5);
        let loss = CrossEntropyLossConfig::new().init(&logits.device());
        ClassificationOutput::new(loss.forward(logits.clone(), classes.clone()), logits, classes)
    }
}

struct Classes;

impl Batcher<i32, Tensor<1, Int>> for Classes {
    fn batch(&self, items: Vec<i32>, device: &Device) -> Tensor<1, Int> {
        Tensor::from_ints(items.as_slice(), device)
    }
}

impl InferenceStep for Model {
    type Input = Tensor<1, Int>;
    type Output = ClassificationOutput;

    fn step(&self, batch: Tensor<1, Int>) -> Self::Output {
        self.classify(batch)
    }
}

impl TrainStep for Model {
    type Input = Tensor<1, Int>;
    type Output = ClassificationOutput;

    fn step(&self, batch: Tensor<1, Int>) -> TrainOutput<ClassificationOutput> {
        let item = self.classify(batch);
        TrainOutput::new(self, item.loss.backward(), item)
    }
}

// Training on one class and validating on the other makes the first epoch the best.
const TRAIN: i32 = 0;
const VALID: i32 = 1;

fn loader(class: i32) -> Arc<dyn DataLoader<Tensor<1, Int>>> {
    DataLoaderBuilder::new(Classes)
        .set_device(Device::flex())
        .batch_size(2)
        .build(InMemDataset::new(vec![class; 2]))
}

pub fn after() {
    use burn::train::metric::LossMetric;

    let device = Device::flex().autodiff();
    let (model, optim) = (Model::new(&device), SgdConfig::new().init());
    let (train_loader, valid_loader) = (loader(TRAIN), loader(VALID));
    let training = SupervisedTraining::new("artifacts", train_loader, valid_loader)
        .metric_train_numeric(LossMetric::new())
        .metric_valid_numeric(LossMetric::new())
        .with_default_checkpointers()
        .num_epochs(5)
        .summary();
    let last = training.launch(Learner::new(model, optim, 0.1)).model;

    let path = "artifacts/checkpoint/model-1.bpk"; // the epoch that the summary names
    let best = Model::new(&device).load_file(path);
    // Check
    let loss = |model: Model| {
        model.classify(Tensor::from_ints([1, 1], &Device::flex())).loss.into_scalar::<f32>()
    };
    assert!(loss(best.valid()) < loss(last));
    assert!(!std::path::Path::new("artifacts/checkpoint/model-2.bpk").exists());
}
