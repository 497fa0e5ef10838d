//! burn: >=0.19

use burn::data::dataset::{Dataset, InMemDataset};
use burn::prelude::*;

#[derive(Clone, serde::Deserialize)]
struct Row {
    label: u8,
}

pub fn before() {
    let text = "[\n{\"label\": 1},\n{\"label\": 2}\n]";
    std::fs::write("rows.json", text).unwrap();
    let dataset = InMemDataset::<Row>::from_json_rows("rows.json").unwrap();
}

pub fn after() {
    let text = "{\"label\": 1}\n{\"label\": 2}";
    std::fs::write("rows.json", text).unwrap();
    let dataset = InMemDataset::<Row>::from_json_rows("rows.json").unwrap();
    // Check
    assert_eq!(dataset.get(1).unwrap().label, 2);
}
