//! burn: >=0.21, <0.22

use burn::backend::NdArray;
use burn::data::dataloader::Progress;
use burn::prelude::*;
use burn::train::metric::{AurocInput, AurocMetric, Metric, MetricMetadata, Numeric};

type B = NdArray;

fn metadata() -> MetricMetadata {
    MetricMetadata {
        progress: Progress::new(1, 1),
        global_progress: Progress::new(1, 1),
        iteration: None,
        lr: None,
    }
}

pub fn before() {
    let device = Default::default();
    let mut auroc = AurocMetric::<B>::new();
    let targets = Tensor::from_ints([0, 1], &device);
    let logits = Tensor::<B, 2>::from_floats([[-1.0], [2.0]], &device);
    auroc.update(&AurocInput::new(logits, targets), &metadata());
}

pub fn after() {
    let device = Default::default();
    let mut auroc = AurocMetric::<B>::new();
    let targets = Tensor::from_ints([0, 1], &device);
    let logits = Tensor::<B, 2>::from_floats([[-1.0], [2.0]], &device);
    let logits = Tensor::cat(vec![logits.zeros_like(), logits], 1);
    auroc.update(&AurocInput::new(logits, targets), &metadata());
    // Check
    assert_eq!(auroc.value().current(), 100.0);
}
