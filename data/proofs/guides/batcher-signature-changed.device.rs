//! burn: >=0.19, <0.22
//! solution: 2

use burn::backend::NdArray;
use burn::data::dataloader::batcher::Batcher;
use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    struct Stacker;
    impl<B: Backend> Batcher<B, f32, Tensor<B, 1>> for Stacker {
        fn batch(&self, items: Vec<f32>) -> Tensor<B, 1> {
            Tensor::from_floats(items.as_slice(), &Default::default())
        }
    }
}

pub fn after() {
    struct Stacker;
    impl<B: Backend> Batcher<B, f32, Tensor<B, 1>> for Stacker {
        fn batch(&self, items: Vec<f32>, device: &B::Device) -> Tensor<B, 1> {
            Tensor::from_floats(items.as_slice(), device)
        }
    }
    // Check
    let batch: Tensor<NdArray, 1> = Stacker.batch(vec![1.0, 2.0], &Default::default());
    assert_eq!(batch.dims(), [2]);
}
