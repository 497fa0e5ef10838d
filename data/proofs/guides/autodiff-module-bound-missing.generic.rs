//! burn: >=0.19, <0.22
//! solution: 2

use burn::backend::{Autodiff, NdArray};
use burn::module::AutodiffModule;
use burn::nn::LinearConfig;
use burn::optim::GradientsParams;
use burn::prelude::*;
use burn::tensor::backend::AutodiffBackend;

type B = Autodiff<NdArray>;

#[cfg(feature = "broken")]
pub fn before() {
    fn link<B: AutodiffBackend, M: Module<B>>(model: &M, loss: Tensor<B, 1>) -> usize {
        GradientsParams::from_grads::<B, M>(loss.backward(), model).len()
    }
}

pub fn after() {
    fn link<B: AutodiffBackend, M: AutodiffModule<B>>(model: &M, loss: Tensor<B, 1>) -> usize {
        GradientsParams::from_grads::<B, M>(loss.backward(), model).len()
    }
    // Check
    let device = Default::default();
    let model = LinearConfig::new(3, 1).init::<B>(&device);
    assert_eq!(link(&model, model.forward(Tensor::<B, 2>::ones([1, 3], &device)).sum()), 2);
}
