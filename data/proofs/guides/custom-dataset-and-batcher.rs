//! burn: >=0.22

use burn::prelude::*;

pub fn after() {
    use burn::data::dataloader::DataLoaderBuilder;
    use burn::data::dataloader::batcher::Batcher;
    use burn::data::dataset::InMemDataset;

    struct Stacker;
    impl Batcher<[f32; 2], Tensor<2>> for Stacker {
        fn batch(&self, items: Vec<[f32; 2]>, device: &Device) -> Tensor<2> {
            let rows = items.iter().map(|item| Tensor::<1>::from_floats(*item, device));
            Tensor::stack(rows.collect(), 0)
        }
    }

    let dataset = InMemDataset::new(vec![[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]]);
    let builder = DataLoaderBuilder::new(Stacker).set_device(Device::flex());
    let loader = builder.batch_size(2).shuffle(42).build(dataset);
    // Check
    let shapes: Vec<_> = loader.iter().map(|batch| batch.unwrap().dims()).collect();
    assert_eq!(shapes, [[2, 2], [1, 2]]);
}
