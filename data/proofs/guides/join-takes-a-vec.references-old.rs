//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let (a, b) = (Tensor::<B, 1>::ones([2], &device), Tensor::<B, 1>::zeros([3], &device));
    let joined = Tensor::<B, 1>::cat(&[&a, &b], 0);
}

pub fn after() {
    let device = Default::default();
    let (a, b) = (Tensor::<B, 1>::ones([2], &device), Tensor::<B, 1>::zeros([3], &device));
    let joined = Tensor::<B, 1>::cat(vec![a.clone(), b.clone()], 0);
    // Check
    assert_eq!(joined.dims(), [5]);
}
