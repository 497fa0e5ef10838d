//! burn: >=0.22

use burn::prelude::*;
use burn::tensor::activation::glu;

pub fn before() {
    let device = Device::flex();
    let hidden = Tensor::<2>::ones([3, 8], &device);
    let gated = glu(hidden, 0);
}

pub fn after() {
    let device = Device::flex();
    let hidden = Tensor::<2>::ones([3, 8], &device);
    let gated = glu(hidden, 1);
    // Check
    assert_eq!(gated.dims(), [3, 4]);
}
