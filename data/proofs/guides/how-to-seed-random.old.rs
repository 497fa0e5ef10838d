//! burn: >=0.19, <0.22
//! solution: 2

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    use burn::tensor::Distribution;

    let device = Default::default();
    B::seed(&device, 42);
    let first = Tensor::<B, 1>::random([4], Distribution::Default, &device);

    B::seed(&device, 42);
    let second = Tensor::<B, 1>::random([4], Distribution::Default, &device); // the same values
    // Check
    assert_eq!(first.to_data(), second.into_data());
    assert_ne!(first.to_data(), first.random_like(Distribution::Default).into_data());
}
