//! burn: >=0.19, <0.22
//! solution: 3

use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    use burn::backend::Wgpu as B;
    let x = Tensor::<B, 1>::ones([2], &Default::default());
}

pub fn after() {
    use burn::backend::NdArray as B;
    let x = Tensor::<B, 1>::ones([2], &Default::default());
    // Check
    assert_eq!(x.sum().into_scalar(), 2.0);
}
