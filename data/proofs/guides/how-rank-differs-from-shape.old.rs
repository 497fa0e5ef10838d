//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    let device = Default::default();
    let list = Tensor::<B, 1>::from_floats([1.0, 2.0, 3.0, 4.0, 5.0], &device); // one axis
    let table = Tensor::<B, 2>::zeros([32, 10], &device); // [batch, features]
    let images = Tensor::<B, 4>::zeros([32, 3, 28, 28], &device); // [batch, channels, height, width]
    let [rows, columns] = table.dims();
    // Check
    assert_eq!(list.dims(), [5]);
    assert_eq!((rows, columns), (32, 10));
    assert_eq!(images.shape().num_elements(), 32 * 3 * 28 * 28);
}
