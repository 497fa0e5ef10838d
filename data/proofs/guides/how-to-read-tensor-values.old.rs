//! burn: >=0.19, <0.22
//! solution: 2

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    let device = Default::default();
    let x = Tensor::<B, 2>::from_floats([[1.0, 2.0], [3.0, 4.0]], &device);
    let values = x.to_data().convert::<f32>().to_vec::<f32>().unwrap(); // [1.0, 2.0, 3.0, 4.0]
    let mean = x.clone().mean().into_scalar().elem::<f32>(); // 2.5
    let element = x.slice(s![1, 0]).into_scalar().elem::<f32>(); // 3.0
    // Check
    assert_eq!(values, [1.0, 2.0, 3.0, 4.0]);
    assert_eq!((mean, element), (2.5, 3.0));
}
