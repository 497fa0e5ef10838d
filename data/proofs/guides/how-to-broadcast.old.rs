//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    let device = Default::default();
    let matrix = Tensor::<B, 2>::ones([2, 3], &device);
    let bias = Tensor::<B, 1>::from_floats([1.0, 2.0, 3.0], &device);
    let shifted = matrix + bias.unsqueeze(); // [2, 3] + [1, 3]

    let images = Tensor::<B, 4>::ones([8, 3, 4, 4], &device);
    let mean = Tensor::<B, 1>::from_floats([0.5, 0.25, 0.75], &device);
    let centred = images - mean.reshape([1, 3, 1, 1]); // one value for each channel
    // Check
    assert_eq!(shifted.into_data().to_vec::<f32>().unwrap(), [2.0, 3.0, 4.0, 2.0, 3.0, 4.0]);
    assert_eq!(
        centred.slice(s![7, .., 3, 3]).into_data().to_vec::<f32>().unwrap(),
        [0.5, 0.75, 0.25]
    );
}
