//! burn: >=0.22

use burn::data::dataset::{Dataset, InMemDataset};
use burn::prelude::*;

pub fn before() {
    let dataset = InMemDataset::new(vec![1, 2, 3]);
    let mut total = 0;
    for index in 0..=dataset.len() {
        total += dataset.get(index).unwrap();
    }
}

pub fn after() {
    let dataset = InMemDataset::new(vec![1, 2, 3]);
    let mut total = 0;
    for index in 0..dataset.len() {
        total += dataset.get(index).unwrap();
    }
    // Check
    assert_eq!(total, 6);
}
