//! burn: >=0.22

use burn::prelude::*;

pub fn after() {
    let device = Device::flex();
    let logits = Tensor::<2>::from_floats([[1.0, 5.0, 3.0], [6.0, 2.0, 1.0]], &device);
    let classes = logits.clone().argmax(1).squeeze_dim::<1>(1); // [2], not [2, 1]
    let centred = logits.clone() - logits.clone().mean_dim(1); // [2, 1] broadcasts back
    let (largest, positions) = logits.max_dim_with_indices(1); // each [2, 1]
    // Check
    assert_eq!(classes.try_into_vec_as::<i64>().unwrap(), [1, 0]);
    assert_eq!(centred.try_into_vec_as::<f32>().unwrap(), [-2.0, 2.0, 0.0, 3.0, -1.0, -2.0]);
    assert_eq!((largest.dims(), positions.dims()), ([2, 1], [2, 1]));
    let images = Tensor::<4>::ones([2, 3, 4, 5], &device);
    assert_eq!(images.sum_dims_squeeze::<2, _>(&[2, 3]).dims(), [2, 3]);
}
