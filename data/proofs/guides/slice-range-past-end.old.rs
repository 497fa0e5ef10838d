//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    let device = Default::default();
    let x = Tensor::<B, 2>::ones([10, 3], &device);
    let (start, end) = (8, 12);
    let end = end.min(x.dims()[0]);
    let batch = x.slice([start..end]);
    // Check
    assert_eq!(batch.dims(), [end - start, 3]);
}
