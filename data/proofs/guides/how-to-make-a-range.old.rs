//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    let device = Default::default();
    let positions = Tensor::<B, 1, Int>::arange(0..4, &device); // [0, 1, 2, 3]
    let evens = Tensor::<B, 1, Int>::arange_step(0..10, 2, &device); // [0, 2, 4, 6, 8]

    // linspace(-1, 1, 5)
    let (start, end, n) = (-1.0, 1.0, 5);
    let step = (end - start) / (n - 1) as f32;
    let spaced = Tensor::<B, 1, Int>::arange(0..n, &device).float() * step + start;
    // Check
    assert_eq!(positions.into_data().to_vec::<i64>().unwrap(), [0, 1, 2, 3]);
    assert_eq!(evens.into_data().to_vec::<i64>().unwrap(), [0, 2, 4, 6, 8]);
    assert_eq!(spaced.into_data().to_vec::<f32>().unwrap(), [-1.0, -0.5, 0.0, 0.5, 1.0]);
}
