//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    fn double(x: Tensor<2>) -> Tensor<2> {
        x * 2
    }
}

pub fn after() {
    fn double<B: Backend>(x: Tensor<B, 2>) -> Tensor<B, 2> {
        x * 2
    }
    // Check
    let x = Tensor::<NdArray, 2>::ones([2, 2], &Default::default());
    assert_eq!(double(x).sum().into_scalar(), 8.0);
}
