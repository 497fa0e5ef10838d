//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    let device = Default::default();
    let x = Tensor::<B, 1>::from_floats([-1.0, 0.5, 2.0], &device);
    let (positive, small) = (x.clone().greater_elem(0.0), x.lower_elem(1.0));
    let both = positive.clone().bool_and(small.clone()); // [false, true, false]
    let either = positive.clone().bool_or(small); // [true, true, true]
    let inverted = positive.clone().bool_not(); // [true, false, false]
    let count = positive.int().sum(); // [2]
    // Check
    assert_eq!(both.int().into_data().to_vec::<i64>().unwrap(), [0, 1, 0]);
    assert_eq!(either.int().into_data().to_vec::<i64>().unwrap(), [1, 1, 1]);
    assert_eq!(inverted.int().into_data().to_vec::<i64>().unwrap(), [1, 0, 0]);
    assert_eq!(count.into_scalar(), 2);
    let lower = Tensor::<B, 2, Bool>::tril_mask([2, 2], 0, &device);
    assert_eq!(lower.int().into_data().to_vec::<i64>().unwrap(), [0, 1, 0, 0]);
}
