//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    let device = Default::default();
    let matrix = Tensor::<B, 2>::from_floats([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]], &device);
    let transposed = matrix.clone().transpose(); // [[1, 4], [2, 5], [3, 6]]
    let reversed = matrix.flip([1]); // [[3, 2, 1], [6, 5, 4]]

    let nhwc = Tensor::<B, 4>::zeros([8, 28, 32, 3], &device);
    let swapped = nhwc.clone().swap_dims(0, 1); // [28, 8, 32, 3]
    let nchw = nhwc.permute([0, 3, 1, 2]); // [8, 3, 28, 32]
    // Check
    assert_eq!(transposed.into_data().to_vec::<f32>().unwrap(), [1.0, 4.0, 2.0, 5.0, 3.0, 6.0]);
    assert_eq!(reversed.into_data().to_vec::<f32>().unwrap(), [3.0, 2.0, 1.0, 6.0, 5.0, 4.0]);
    assert_eq!(swapped.dims(), [28, 8, 32, 3]);
    assert_eq!(nchw.dims(), [8, 3, 28, 32]);
}
