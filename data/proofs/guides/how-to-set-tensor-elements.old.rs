//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    let device = Default::default();
    let mut x = Tensor::<B, 2>::zeros([2, 3], &device);
    x = x.slice_fill(s![0, 1], 5.0); // x[0, 1] = 5

    let row = Tensor::<B, 2>::from_floats([[1.0, -2.0, 3.0]], &device);
    x = x.slice_assign([1..2, 0..3], row); // x[1] = row

    let negative = x.clone().lower_elem(0.0);
    x = x.mask_fill(negative, 0.0); // x[x < 0] = 0
    // Check
    assert_eq!(x.into_data().to_vec::<f32>().unwrap(), [0.0, 5.0, 0.0, 1.0, 0.0, 3.0]);
}
