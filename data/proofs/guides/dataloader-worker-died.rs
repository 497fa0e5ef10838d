//! burn: >=0.22

use burn::data::dataloader::{DataLoaderBuilder, batcher::Batcher};
use burn::data::dataset::{Dataset, DatasetError};
use burn::prelude::*;

struct Numbers(Vec<&'static str>);

impl Dataset<u32> for Numbers {
    fn get(&self, index: usize) -> Result<u32, DatasetError> {
        self.0[index].parse().map_err(DatasetError::new)
    }

    fn len(&self) -> usize {
        self.0.len()
    }
}

struct Sum;

impl Batcher<u32, u32> for Sum {
    fn batch(&self, items: Vec<u32>, _: &Device) -> u32 {
        items.iter().sum()
    }
}

pub fn before() {
    let mut rows = vec!["1", "n/a", "2"];
    let loader = DataLoaderBuilder::new(Sum).num_workers(1).build(Numbers(rows));
    let total: u32 = loader.iter().map(|batch| batch.unwrap()).sum();
}

pub fn after() {
    let mut rows = vec!["1", "n/a", "2"];
    rows.retain(|row| row.parse::<u32>().is_ok());
    let loader = DataLoaderBuilder::new(Sum).num_workers(1).build(Numbers(rows));
    let total: u32 = loader.iter().map(|batch| batch.unwrap()).sum();
    // Check
    assert_eq!(total, 3);
}
