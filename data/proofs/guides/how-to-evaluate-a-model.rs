//! burn: >=0.22

use burn::data::dataloader::{DataLoader, DataLoaderBuilder, batcher::Batcher};
use burn::data::dataset::InMemDataset;
use burn::nn::loss::CrossEntropyLossConfig;
use burn::nn::{Initializer, Linear, LinearConfig};
use burn::prelude::*;
use burn::train::{ClassificationOutput, InferenceStep};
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

fn loader() -> Arc<dyn DataLoader<Tensor<1, Int>>> {
    DataLoaderBuilder::new(Classes)
        .set_device(Device::flex())
        .batch_size(2)
        .build(InMemDataset::new(vec![0, 1]))
}

pub fn after() {
    use burn::train::EvaluatorBuilder;
    use burn::train::metric::AccuracyMetric;

    let device = Device::flex();
    let (model, test_loader) = (Model::new(&device), loader()); // without autodiff
    let evaluator = EvaluatorBuilder::new("artifacts").metric_numeric(AccuracyMetric::new());
    let result = evaluator.summary().build(model).eval("test", test_loader);
    // Check
    drop(result);
    // The untrained model gives both items one class, so half are right.
    let log = std::fs::read_to_string("artifacts/test/test/Accuracy.log").unwrap();
    assert!(log.starts_with("50"), "{log}");
}
