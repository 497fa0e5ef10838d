//! burn: >=0.22

use burn::data::dataloader::batcher::Batcher;
use burn::prelude::*;

struct Stacker;

impl Batcher<f32, Tensor<1>> for Stacker {
    fn batch(&self, items: Vec<f32>, device: &Device) -> Tensor<1> {
        Tensor::from_floats(items.as_slice(), device)
    }
}

pub fn after() {
    use burn::data::dataloader::DataLoaderBuilder;
    use burn::data::dataset::InMemDataset;

    let dataset = InMemDataset::new(vec![1.0, 2.0, 3.0]);
    let loader = DataLoaderBuilder::new(Stacker).batch_size(2).build(dataset);
    // The last batch is smaller, so read each one's size.
    let sizes: Vec<_> = loader.iter().map(|batch| batch.unwrap().dims()[0]).collect();
    // Check
    assert_eq!(sizes, [2, 1]);
}
