//! burn: >=0.20, <0.21
//! solution: 2

use burn::backend::NdArray;
use burn::data::dataloader::{DataLoader, DataLoaderBuilder, batcher::Batcher};
use burn::data::dataset::InMemDataset;
use burn::nn::loss::CrossEntropyLossConfig;
use burn::nn::{Initializer, Linear, LinearConfig};
use burn::prelude::*;
use burn::train::{ClassificationOutput, InferenceStep};
use std::sync::Arc;

type B = NdArray;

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

fn loader<B: Backend>() -> Arc<dyn DataLoader<B, Tensor<B, 1, Int>>> {
    DataLoaderBuilder::new(Classes).batch_size(2).build(InMemDataset::new(vec![0, 1]))
}

pub fn after() {
    use burn::train::EvaluatorBuilder;
    use burn::train::metric::AccuracyMetric;

    let device = Default::default();
    let (model, test_loader) = (Model::<B>::new(&device), loader::<B>()); // without autodiff
    let evaluator = EvaluatorBuilder::new("artifacts").metric_numeric(AccuracyMetric::new());
    let result = evaluator.build(model).eval("test", test_loader);
    // Check
    drop(result);
    // The untrained model gives both items one class, so half are right.
    let log = std::fs::read_to_string("artifacts/test/test/epoch-1/Accuracy.log").unwrap();
    assert!(log.starts_with("50"), "{log}");
}
