//! burn: >=0.19, <0.22

use burn::data::dataset::InMemDataset;
use burn::data::dataset::{Dataset, transform::SelectionDataset};
use burn::prelude::*;

pub fn before() {
    let dataset = InMemDataset::new(vec![1, 2, 3]);
    let indices = (0..=dataset.len()).collect();
    let selection = SelectionDataset::from_indices_checked(dataset, indices);
}

pub fn after() {
    let dataset = InMemDataset::new(vec![1, 2, 3]);
    let indices = (0..dataset.len()).collect();
    let selection = SelectionDataset::from_indices_checked(dataset, indices);
    // Check
    assert_eq!(selection.iter().collect::<Vec<i32>>(), [1, 2, 3]);
}
