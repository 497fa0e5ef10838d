//! burn: >=0.22

use burn::data::dataloader::batcher::Batcher;
use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    struct Stacker;
    impl<B> Batcher<B, f32, Tensor<1>> for Stacker {
        fn batch(&self, items: Vec<f32>, device: &Device) -> Tensor<1> {
            Tensor::from_floats(items.as_slice(), device)
        }
    }
}

pub fn after() {
    struct Stacker;
    impl Batcher<f32, Tensor<1>> for Stacker {
        fn batch(&self, items: Vec<f32>, device: &Device) -> Tensor<1> {
            Tensor::from_floats(items.as_slice(), device)
        }
    }
    // Check
    assert_eq!(Stacker.batch(vec![1.0, 2.0], &Device::flex()).dims(), [2]);
}
