//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    let device = Default::default();
    // From an ndarray: `array.iter().copied().collect()` and `array.shape().to_vec()`.
    let values: Vec<f32> = vec![1.0, 2.0, 3.0, 4.0, 5.0, 6.0];
    let shape: Vec<usize> = vec![2, 3];
    let tensor = Tensor::<B, 2>::from_data(TensorData::new(values, shape), &device);
    // Check
    assert_eq!(tensor.dims(), [2, 3]);
    assert_eq!(tensor.slice(s![1, ..]).into_data().to_vec::<f32>().unwrap(), [4.0, 5.0, 6.0]);
}
