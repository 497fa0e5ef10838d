//! burn: >=0.22

use burn::prelude::*;

pub fn after() {
    use burn::tensor::Distribution;

    let device = Device::flex();
    device.seed(42);
    let first = Tensor::<1>::random([4], Distribution::Default, &device);

    device.seed(42);
    let second = Tensor::<1>::random([4], Distribution::Default, &device); // the same values
    // Check
    assert_eq!(first.to_data(), second.into_data());
    assert_ne!(first.to_data(), first.random_like(Distribution::Default).into_data());
}
