//! burn: >=0.22

use burn::prelude::*;

pub fn after() {
    let device = Device::flex();
    let positions = Tensor::<1, Int>::arange(0..4, &device); // [0, 1, 2, 3]
    let evens = Tensor::<1, Int>::arange_step(0..10, 2, &device); // [0, 2, 4, 6, 8]

    // linspace(-1, 1, 5)
    let (start, end, n) = (-1.0, 1.0, 5);
    let step = (end - start) / (n - 1) as f32;
    let spaced = Tensor::<1, Int>::arange(0..n, &device).float() * step + start;
    // Check
    assert_eq!(positions.try_into_vec_as::<i64>().unwrap(), [0, 1, 2, 3]);
    assert_eq!(evens.try_into_vec_as::<i64>().unwrap(), [0, 2, 4, 6, 8]);
    assert_eq!(spaced.try_into_vec_as::<f32>().unwrap(), [-1.0, -0.5, 0.0, 0.5, 1.0]);
}
