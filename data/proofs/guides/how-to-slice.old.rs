//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    let device = Default::default();
    let x = Tensor::<B, 2, Int>::from_ints([[1, 2], [3, 4], [5, 6]], &device);
    let rows = x.clone().slice(s![1..3]); // x[1:3]
    let last_column = x.clone().slice(s![.., -1]).squeeze_dim::<1>(1); // x[:, -1]
    let every_second = x.clone().slice(s![..;2]); // x[::2]
    let picked = x.select(0, Tensor::from_ints([2, 0], &device)); // x[[2, 0]]
    // Check
    assert_eq!(rows.into_data().to_vec::<i64>().unwrap(), [3, 4, 5, 6]);
    assert_eq!(last_column.into_data().to_vec::<i64>().unwrap(), [2, 4, 6]);
    assert_eq!(every_second.into_data().to_vec::<i64>().unwrap(), [1, 2, 5, 6]);
    assert_eq!(picked.into_data().to_vec::<i64>().unwrap(), [5, 6, 1, 2]);
}
