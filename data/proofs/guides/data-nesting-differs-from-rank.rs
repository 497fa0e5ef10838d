//! burn: >=0.22

use burn::prelude::*;

pub fn after() {
    let device = Device::flex();
    // Two levels of brackets make rank 2, whatever the sizes.
    let matrix = Tensor::<2>::from_floats([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]], &device);
    // Check
    assert_eq!(matrix.dims(), [2, 3]);
}
