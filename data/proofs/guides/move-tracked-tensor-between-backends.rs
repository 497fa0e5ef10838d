//! burn: >=0.22
//! solution: 2

use burn::prelude::*;

pub fn after() {
    let (source, target) = (Device::flex().autodiff(), Device::ndarray().autodiff());
    let tracked = Tensor::<1>::from_floats([3.0], &source).require_grad();
    let copy = Tensor::<1>::from_data(tracked.into_data(), &target);
    // Check
    assert_eq!(copy.device(), target);
    assert!(!copy.is_require_grad());
    assert_eq!(copy.into_scalar::<f32>(), 3.0);
}
