//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::data::dataloader::batcher::Batcher;
use burn::prelude::*;

type B = NdArray;

struct MyBatcher;

impl Batcher<B, i32, Vec<i32>> for MyBatcher {
    fn batch(&self, items: Vec<i32>, _device: &Device<B>) -> Vec<i32> {
        items
    }
}

pub fn after() {
    use burn::data::dataloader::DataLoaderBuilder;
    use burn::data::dataset::InMemDataset;

    let dataset = InMemDataset::new((0..32).collect());
    let loader = DataLoaderBuilder::new(MyBatcher).batch_size(8).shuffle(42).build(dataset);
    // Each call of `iter` draws a new order.
    let first_epoch: Vec<_> = loader.iter().collect();
    let second_epoch: Vec<_> = loader.iter().collect();
    // Check
    assert_ne!(first_epoch, second_epoch);
    let mut items = second_epoch.concat();
    items.sort();
    assert_eq!(items, (0..32).collect::<Vec<_>>());
}
