//! burn: >=0.19, <0.22

use burn::prelude::*;

pub fn after() {
    use burn::backend::{Autodiff, NdArray};
    use burn::module::{ModuleMapper, Param};
    use burn::nn::LinearConfig;

    struct Clamp;

    impl<B: Backend> ModuleMapper<B> for Clamp {
        fn map_float<const D: usize>(&mut self, param: Param<Tensor<B, D>>) -> Param<Tensor<B, D>> {
            param.map(|weight| weight.clamp(-0.01, 0.01).detach().require_grad())
        }
    }

    type B = Autodiff<NdArray>;
    let device = Default::default();
    let model = LinearConfig::new(4, 2).init::<B>(&device);
    let model = model.map(&mut Clamp);
    // Check
    assert!(model.weight.val().abs().max().into_scalar() <= 0.01);
    let grads = model.forward(Tensor::<B, 2>::ones([1, 4], &device)).sum().backward();
    assert!(model.weight.grad(&grads).is_some());
}
