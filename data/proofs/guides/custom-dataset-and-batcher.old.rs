//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    use burn::data::dataloader::DataLoaderBuilder;
    use burn::data::dataloader::batcher::Batcher;
    use burn::data::dataset::InMemDataset;

    struct Stacker;
    impl<B: Backend> Batcher<B, [f32; 2], Tensor<B, 2>> for Stacker {
        fn batch(&self, items: Vec<[f32; 2]>, device: &B::Device) -> Tensor<B, 2> {
            let rows = items.iter().map(|item| Tensor::<B, 1>::from_floats(*item, device));
            Tensor::stack(rows.collect(), 0)
        }
    }

    let dataset = InMemDataset::new(vec![[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]]);
    let builder = DataLoaderBuilder::<B, _, _>::new(Stacker);
    let loader = builder.batch_size(2).shuffle(42).build(dataset);
    // Check
    let shapes: Vec<_> = loader.iter().map(|batch| batch.dims()).collect();
    assert_eq!(shapes, [[2, 2], [1, 2]]);
}
