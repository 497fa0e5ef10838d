//! burn: >=0.22

use burn::prelude::*;

pub fn after() {
    let device = Device::flex();
    let x = Tensor::<1, Int>::from_ints([0, 1, 2], &device);
    let rolled = x.roll_dim(1, 0); // [2, 0, 1], as torch.roll(x, 1, 0) gives
    // Check
    assert_eq!(rolled.try_into_vec_as::<i64>().unwrap(), [2, 0, 1]);
}
