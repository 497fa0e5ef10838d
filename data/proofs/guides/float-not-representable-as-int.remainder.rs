//! burn: >=0.20, <0.22
//! solution: 4

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let steps = Tensor::<B, 1, Int>::from_data([7, 7], &device);
    let periods = Tensor::<B, 1, Int>::from_data([4, 0], &device);
    let phases = steps % periods;
}

pub fn after() {
    let device = Default::default();
    let steps = Tensor::<B, 1, Int>::from_data([7, 7], &device);
    let periods = Tensor::<B, 1, Int>::from_data([4, 0], &device);
    let phases = steps % periods.clamp_min(1);
    // Check
    assert_eq!(phases.float().into_data().to_vec::<f32>().unwrap(), [3.0, 0.0]);
}
