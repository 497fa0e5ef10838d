//! burn: >=0.22

use burn::prelude::*;

pub fn after() {
    use burn::tensor::Distribution;

    fn add_noise(input: Tensor<2>) -> Tensor<2> {
        let is_training = input.device().is_autodiff();
        if !is_training {
            return input;
        }
        input.random_like(Distribution::Normal(0.0, 0.1)) + input
    }
    // Check
    let device = Device::flex().autodiff();
    let x = Tensor::<2>::zeros([4, 4], &device);
    assert!(add_noise(x.clone()).abs().sum().into_scalar::<f32>() > 0.0);
    assert_eq!(add_noise(x.inner()).abs().sum().into_scalar::<f32>(), 0.0);
}
