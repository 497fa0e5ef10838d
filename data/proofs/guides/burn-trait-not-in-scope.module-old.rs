//! burn: >=0.19, <0.22
//! solution: 2

use burn::backend::NdArray;
use burn::nn::LinearConfig;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let count = LinearConfig::new(2, 3).init::<B>(&device).num_params();
}

pub fn after() {
    use burn::module::Module;
    let device = Default::default();
    let count = LinearConfig::new(2, 3).init::<B>(&device).num_params();
    // Check
    assert_eq!(count, 9);
}
