//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::data::dataloader::{DataLoaderBuilder, batcher::Batcher};
use burn::data::dataset::InMemDataset;
use burn::prelude::*;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    #[derive(Clone)]
    struct Item(u8);
    struct Count;
    impl Batcher<B, Item, usize> for Count {
        fn batch(&self, items: Vec<Item>, _: &Device<B>) -> usize {
            items.len()
        }
    }
    let loader = DataLoaderBuilder::new(Count).build(InMemDataset::new(vec![Item(1)]));
}

pub fn after() {
    #[derive(Clone, Debug)]
    struct Item(u8);
    struct Count;
    impl Batcher<B, Item, usize> for Count {
        fn batch(&self, items: Vec<Item>, _: &Device<B>) -> usize {
            items.len()
        }
    }
    let loader = DataLoaderBuilder::new(Count).build(InMemDataset::new(vec![Item(1)]));
    // Check
    assert_eq!(loader.num_items(), 1);
}
