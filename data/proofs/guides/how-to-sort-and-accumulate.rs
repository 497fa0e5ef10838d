//! burn: >=0.22

use burn::prelude::*;

pub fn after() {
    let device = Device::flex();
    let x = Tensor::<1>::from_floats([3.0, 1.0, 2.0], &device);
    let (sorted, order) = x.clone().sort_with_indices(0); // [1, 2, 3] and [1, 2, 0]
    let (largest, positions) = x.clone().topk_with_indices(2, 0); // [3, 2] and [0, 2]
    let median = x.clone().median(0); // [2]
    let totals = x.cumsum(0); // [3, 4, 6]
    // Check
    assert_eq!(sorted.try_into_vec_as::<f32>().unwrap(), [1.0, 2.0, 3.0]);
    assert_eq!(order.try_into_vec_as::<i64>().unwrap(), [1, 2, 0]);
    assert_eq!(largest.try_into_vec_as::<f32>().unwrap(), [3.0, 2.0]);
    assert_eq!(positions.try_into_vec_as::<i64>().unwrap(), [0, 2]);
    assert_eq!(median.into_scalar::<f32>(), 2.0);
    assert_eq!(totals.try_into_vec_as::<f32>().unwrap(), [3.0, 4.0, 6.0]);
}
