//! burn: >=0.19, <0.21
//! solution: 3

use burn::backend::{Autodiff, NdArray};
use burn::prelude::*;

pub fn after() {
    use burn::tensor::Distribution;

    fn add_noise<B: Backend>(input: Tensor<B, 2>) -> Tensor<B, 2> {
        let is_training = B::ad_enabled();
        if !is_training {
            return input;
        }
        input.random_like(Distribution::Normal(0.0, 0.1)) + input
    }
    // Check
    type B = Autodiff<NdArray>;
    let device = Default::default();
    let x = Tensor::<B, 2>::zeros([4, 4], &device);
    assert!(add_noise(x.clone()).abs().sum().into_scalar() > 0.0);
    assert_eq!(add_noise(x.inner()).abs().sum().into_scalar(), 0.0);
}
