//! burn: >=0.22

use burn::data::dataloader::Progress;
use burn::prelude::*;
use burn::train::metric::{Metric, MetricMetadata, Numeric, TopKAccuracyInput, TopKAccuracyMetric};

pub fn before() {
    let device = Device::flex();
    let logits = Tensor::from_floats([[0.1, 0.6, 0.3]], &device);
    let input = TopKAccuracyInput::new(logits, Tensor::from_ints([2], &device));
    let metadata =
        MetricMetadata { progress: Progress::new(1, 1, None), iteration: None, lr: None };
    let mut metric = TopKAccuracyMetric::new(5);
    metric.update(&input, &metadata).unwrap();
}

pub fn after() {
    let device = Device::flex();
    let logits = Tensor::from_floats([[0.1, 0.6, 0.3]], &device);
    let input = TopKAccuracyInput::new(logits, Tensor::from_ints([2], &device));
    let metadata =
        MetricMetadata { progress: Progress::new(1, 1, None), iteration: None, lr: None };
    let mut metric = TopKAccuracyMetric::new(2);
    metric.update(&input, &metadata).unwrap();
    // Check
    assert_eq!(metric.value().unwrap().current(), 100.0);
}
