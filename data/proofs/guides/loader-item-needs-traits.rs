//! burn: >=0.22

use burn::data::dataloader::{DataLoaderBuilder, batcher::Batcher};
use burn::data::dataset::InMemDataset;
use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    #[derive(Clone)]
    struct Item(u8);
    struct Count;
    impl Batcher<Item, usize> for Count {
        fn batch(&self, items: Vec<Item>, _: &Device) -> usize {
            items.len()
        }
    }
    let loader = DataLoaderBuilder::new(Count).build(InMemDataset::new(vec![Item(1)]));
}

pub fn after() {
    #[derive(Clone, Debug)]
    struct Item(u8);
    struct Count;
    impl Batcher<Item, usize> for Count {
        fn batch(&self, items: Vec<Item>, _: &Device) -> usize {
            items.len()
        }
    }
    let loader = DataLoaderBuilder::new(Count).build(InMemDataset::new(vec![Item(1)]));
    // Check
    assert_eq!(loader.num_items(), 1);
}
