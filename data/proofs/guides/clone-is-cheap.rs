//! burn: >=0.22

use burn::prelude::*;

pub fn after() {
    let device = Device::flex();
    let x = Tensor::<1>::from_floats([1.0, 2.0], &device);
    let doubled = x.clone() * 2.0; // The clone shares the buffer, and `x` keeps its values.
    let total = doubled + x; // The last use needs no clone.
    // Check
    assert_eq!(total.try_into_vec_as::<f32>().unwrap(), [3.0, 6.0]);
}
