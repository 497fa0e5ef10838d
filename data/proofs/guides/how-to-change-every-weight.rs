//! burn: >=0.22

use burn::prelude::*;

pub fn after() {
    use burn::module::{ModuleMapper, Param};
    use burn::nn::LinearConfig;

    struct Clamp;

    impl ModuleMapper for Clamp {
        fn map_float<const D: usize>(&mut self, param: Param<Tensor<D>>) -> Param<Tensor<D>> {
            param.map(|weight| weight.clamp(-0.01, 0.01).detach().require_grad())
        }
    }

    let device = Device::flex().autodiff();
    let model = LinearConfig::new(4, 2).init(&device);
    let model = model.map(&mut Clamp);
    // Check
    assert!(model.weight.val().abs().max().into_scalar::<f32>() <= 0.01);
    let grads = model.forward(Tensor::<2>::ones([1, 4], &device)).sum().backward();
    assert!(model.weight.grad(&grads).is_some());
}
