//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    fn batch_of_one<B: Backend>(image: Tensor<B, 3>) -> usize {
        let batch = image.unsqueeze();
        batch.dims()[0]
    }
}

pub fn after() {
    fn batch_of_one<B: Backend>(image: Tensor<B, 3>) -> usize {
        let batch = image.unsqueeze::<4>();
        batch.dims()[0]
    }
    // Check
    assert_eq!(batch_of_one(Tensor::<B, 3>::zeros([3, 8, 8], &Default::default())), 1);
}
