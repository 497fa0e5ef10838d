//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    let device = Default::default();
    let a = Tensor::<B, 2>::zeros([2, 3], &device);
    let b = Tensor::<B, 2>::ones([2, 3], &device);
    let joined = Tensor::cat(vec![a.clone(), b.clone()], 0); // [4, 3]
    let stacked = Tensor::stack::<3>(vec![a.clone(), b], 0); // [2, 2, 3]
    let pieces = joined.clone().chunk(3, 1); // three of [4, 1]
    let tiled = a.repeat_dim(1, 2); // [2, 6]
    // Check
    assert_eq!(joined.dims(), [4, 3]);
    assert_eq!(stacked.dims(), [2, 2, 3]);
    assert_eq!(pieces.len(), 3);
    assert_eq!(pieces[0].clone().into_data().to_vec::<f32>().unwrap(), [0.0, 0.0, 1.0, 1.0]);
    assert_eq!(tiled.dims(), [2, 6]);
}
