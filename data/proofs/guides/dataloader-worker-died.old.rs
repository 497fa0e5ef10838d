//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::data::dataloader::batcher::Batcher;
use burn::prelude::*;

type B = NdArray;

struct Sum;

impl<B: Backend> Batcher<B, &'static str, u32> for Sum {
    fn batch(&self, rows: Vec<&'static str>, _: &B::Device) -> u32 {
        rows.iter().map(|row| row.parse::<u32>().unwrap()).sum()
    }
}

pub fn after() {
    use burn::data::dataloader::DataLoaderBuilder;
    use burn::data::dataset::InMemDataset;

    let mut rows = vec!["1", "n/a", "2"];
    // Filter out what would make the batcher panic in a worker.
    rows.retain(|row| row.parse::<u32>().is_ok());
    let builder = DataLoaderBuilder::<B, _, _>::new(Sum).num_workers(1);
    let loader = builder.build(InMemDataset::new(rows));
    // Check
    assert_eq!(loader.iter().sum::<u32>(), 3);
}
