//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    let device = Default::default();
    let x = Tensor::<B, 1>::from_floats([-1.0, 2.0, -3.0, 4.0], &device);
    let other = Tensor::<B, 1>::from_floats([10.0, 20.0, 30.0, 40.0], &device);
    let positive = x.clone().greater_elem(0.0);

    let chosen = other.mask_where(positive.clone(), x.clone()); // torch.where: [10, 2, 30, 4]
    let zeroed = x.clone().mask_fill(positive.clone(), 0.0); // [-1, 0, -3, 0]
    let kept = x.select(0, positive.argwhere().flatten::<1>(0, 1)); // x[x > 0]: [2, 4]
    // Check
    assert_eq!(chosen.into_data().to_vec::<f32>().unwrap(), [10.0, 2.0, 30.0, 4.0]);
    assert_eq!(zeroed.into_data().to_vec::<f32>().unwrap(), [-1.0, 0.0, -3.0, 0.0]);
    assert_eq!(kept.into_data().to_vec::<f32>().unwrap(), [2.0, 4.0]);
}
