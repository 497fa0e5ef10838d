//! burn: >=0.22

use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::flex();
    let (a, b) = (Tensor::<1>::ones([2], &device), Tensor::<1>::zeros([3], &device));
    let joined = Tensor::<1>::cat(&[&a, &b], 0);
}

pub fn after() {
    let device = Device::flex();
    let (a, b) = (Tensor::<1>::ones([2], &device), Tensor::<1>::zeros([3], &device));
    let joined = Tensor::<1>::cat(vec![a.clone(), b.clone()], 0);
    // Check
    assert_eq!(joined.dims(), [5]);
}
