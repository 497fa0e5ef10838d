//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    let device = Default::default();
    let x = Tensor::<B, 1>::from_floats([1.0, 4.0, 9.0], &device);
    let squares = x.clone().powi_scalar(2); // [1, 16, 81]
    let roots = x.clone().powf_scalar(0.5); // [1, 2, 3], as `sqrt()` gives
    let logs = x.clone().log();
    let clamped = x.clone().clamp(2.0, 5.0); // [2, 4, 5]
    let complement: Tensor<B, 1> = 1.0 - x.clone(); // [0, -3, -8]
    // Check
    assert_eq!(squares.into_data().to_vec::<f32>().unwrap(), [1.0, 16.0, 81.0]);
    assert!(roots.all_close(x.clone().sqrt(), None, None));
    assert!(logs.exp().all_close(x, None, None));
    assert_eq!(clamped.into_data().to_vec::<f32>().unwrap(), [2.0, 4.0, 5.0]);
    assert_eq!(complement.into_data().to_vec::<f32>().unwrap(), [0.0, -3.0, -8.0]);
}
