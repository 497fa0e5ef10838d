//! burn: >=0.19, <0.22
//! solution: 2

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    let device = Default::default();
    let x = Tensor::<B, 1, Int>::from_ints([0, 1, 2], &device);
    let rolled = x.roll_dim(-1, 0); // [2, 0, 1], as torch.roll(x, 1, 0) gives
    // Check
    assert_eq!(rolled.into_data().to_vec::<i64>().unwrap(), [2, 0, 1]);
}
