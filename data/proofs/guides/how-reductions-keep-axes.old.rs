//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    let device = Default::default();
    let logits = Tensor::<B, 2>::from_floats([[1.0, 5.0, 3.0], [6.0, 2.0, 1.0]], &device);
    let classes = logits.clone().argmax(1).squeeze_dim::<1>(1); // [2], not [2, 1]
    let centred = logits.clone() - logits.clone().mean_dim(1); // [2, 1] broadcasts back
    let (largest, positions) = logits.max_dim_with_indices(1); // each [2, 1]
    // Check
    assert_eq!(classes.into_data().to_vec::<i64>().unwrap(), [1, 0]);
    assert_eq!(centred.into_data().to_vec::<f32>().unwrap(), [-2.0, 2.0, 0.0, 3.0, -1.0, -2.0]);
    assert_eq!((largest.dims(), positions.dims()), ([2, 1], [2, 1]));
    let images = Tensor::<B, 4>::ones([2, 3, 4, 5], &device);
    assert_eq!(images.sum_dims_squeeze::<2, _>(&[2, 3]).dims(), [2, 3]);
}
