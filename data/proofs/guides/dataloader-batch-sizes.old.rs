//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::data::dataloader::batcher::Batcher;
use burn::prelude::*;

type B = NdArray;

struct Stacker;

impl<B: Backend> Batcher<B, f32, Tensor<B, 1>> for Stacker {
    fn batch(&self, items: Vec<f32>, device: &B::Device) -> Tensor<B, 1> {
        Tensor::from_floats(items.as_slice(), device)
    }
}

pub fn after() {
    use burn::data::dataloader::DataLoaderBuilder;
    use burn::data::dataset::InMemDataset;

    let dataset = InMemDataset::new(vec![1.0, 2.0, 3.0]);
    let loader = DataLoaderBuilder::<B, _, _>::new(Stacker).batch_size(2).build(dataset);
    // The last batch is smaller, so read each one's size.
    let sizes: Vec<_> = loader.iter().map(|batch| batch.dims()[0]).collect();
    // Check
    assert_eq!(sizes, [2, 1]);
}
