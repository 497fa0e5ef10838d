//! burn: >=0.19, <0.21

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    let device = Default::default();
    let x = Tensor::<B, 1>::from_floats([3.0, 1.0, 2.0], &device);
    let (sorted, order) = x.clone().sort_with_indices(0); // [1, 2, 3] and [1, 2, 0]
    let (largest, positions) = x.clone().topk_with_indices(2, 0); // [3, 2] and [0, 2]
    let totals = x.cumsum(0); // [3, 4, 6]
    // Check
    assert_eq!(sorted.into_data().to_vec::<f32>().unwrap(), [1.0, 2.0, 3.0]);
    assert_eq!(order.into_data().to_vec::<i64>().unwrap(), [1, 2, 0]);
    assert_eq!(largest.into_data().to_vec::<f32>().unwrap(), [3.0, 2.0]);
    assert_eq!(positions.into_data().to_vec::<i64>().unwrap(), [0, 2]);
    assert_eq!(totals.into_data().to_vec::<f32>().unwrap(), [3.0, 4.0, 6.0]);
}
