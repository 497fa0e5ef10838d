//! burn: >=0.22

use burn::prelude::*;

pub fn after() {
    let device = Device::flex();
    let x = Tensor::<1>::from_floats([1.0, 4.0, 9.0], &device);
    let squares = x.clone().powi_scalar(2); // [1, 16, 81]
    let roots = x.clone().powf_scalar(0.5); // [1, 2, 3], as `sqrt()` gives
    let logs = x.clone().log();
    let clamped = x.clone().clamp(2.0, 5.0); // [2, 4, 5]
    let complement: Tensor<1> = 1.0 - x.clone(); // [0, -3, -8]
    // Check
    assert_eq!(squares.try_into_vec_as::<f32>().unwrap(), [1.0, 16.0, 81.0]);
    assert!(roots.all_close(x.clone().sqrt(), None, None));
    assert!(logs.exp().all_close(x, None, None));
    assert_eq!(clamped.try_into_vec_as::<f32>().unwrap(), [2.0, 4.0, 5.0]);
    assert_eq!(complement.try_into_vec_as::<f32>().unwrap(), [0.0, -3.0, -8.0]);
}
