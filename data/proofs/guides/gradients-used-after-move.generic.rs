//! burn: >=0.19, <0.22

use burn::backend::{Autodiff, NdArray};
use burn::nn::{Linear, LinearConfig};
use burn::optim::GradientsParams;
use burn::prelude::*;
use burn::tensor::backend::AutodiffBackend;

type B = Autodiff<NdArray>;

#[cfg(feature = "broken")]
pub fn before() {
    fn split<B: AutodiffBackend>(
        loss: Tensor<B, 1>,
        a: &Linear<B>,
        b: &Linear<B>,
    ) -> [GradientsParams; 2] {
        let mut grads = loss.backward();
        let for_a = GradientsParams::from_grads(grads, a);
        [for_a, GradientsParams::from_grads(grads, b)]
    }
}

pub fn after() {
    fn split<B: AutodiffBackend>(
        loss: Tensor<B, 1>,
        a: &Linear<B>,
        b: &Linear<B>,
    ) -> [GradientsParams; 2] {
        let mut grads = loss.backward();
        let for_a = GradientsParams::from_module(&mut grads, a);
        [for_a, GradientsParams::from_grads(grads, b)]
    }
    // Check
    let device = Default::default();
    let (a, b) =
        (LinearConfig::new(3, 2).init::<B>(&device), LinearConfig::new(2, 3).init::<B>(&device));
    let loss = b.forward(a.forward(Tensor::<B, 2>::ones([1, 3], &device))).sum();
    assert_eq!(split(loss, &a, &b).map(|grads| grads.len()), [2, 2]);
}
