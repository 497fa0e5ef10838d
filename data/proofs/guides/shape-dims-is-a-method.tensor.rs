//! burn: >=0.22

use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::flex();
    let x = Tensor::<2>::ones([2, 3], &device);
    let batch = x.dims[0];
}

pub fn after() {
    let device = Device::flex();
    let x = Tensor::<2>::ones([2, 3], &device);
    let batch = x.dims()[0];
    // Check
    assert_eq!(batch, 2);
}
