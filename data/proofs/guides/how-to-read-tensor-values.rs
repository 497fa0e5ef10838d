//! burn: >=0.22

use burn::prelude::*;

pub fn after() {
    let device = Device::flex();
    let x = Tensor::<2>::from_floats([[1.0, 2.0], [3.0, 4.0]], &device);
    let values = x.clone().try_into_vec_as::<f32>().unwrap(); // [1.0, 2.0, 3.0, 4.0]
    let mean = x.clone().mean().into_scalar::<f32>(); // 2.5
    let element = x.slice(s![1, 0]).into_scalar::<f32>(); // 3.0
    // Check
    assert_eq!(values, [1.0, 2.0, 3.0, 4.0]);
    assert_eq!((mean, element), (2.5, 3.0));
}
