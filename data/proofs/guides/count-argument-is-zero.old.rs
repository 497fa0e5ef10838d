//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let samples = Tensor::<B, 2>::ones([3, 2], &device);
    let (size, workers) = (samples.dims()[0], 4);
    let shards = samples.split(size / workers, 0);
}

pub fn after() {
    let device = Default::default();
    let samples = Tensor::<B, 2>::ones([3, 2], &device);
    let (size, workers) = (samples.dims()[0], 4);
    let shards = samples.split(size.div_ceil(workers), 0);
    // Check
    assert_eq!(shards.len(), 3);
    assert!(shards.iter().all(|shard| shard.dims() == [1, 2]));
}
