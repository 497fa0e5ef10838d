//! burn: >=0.19, <0.22

use burn::backend::{Autodiff, NdArray};
use burn::prelude::*;

type B = Autodiff<NdArray>;

pub fn after() {
    // On a GPU backend, fusion can merge these operations into one kernel.
    fn snake<B: Backend>(x: Tensor<B, 1>, alpha: f32) -> Tensor<B, 1> {
        let wave = (x.clone() * alpha).sin();
        x + wave.clone() * wave / alpha
    }
    // Check
    let x = Tensor::<B, 1>::from_data([1.0], &Default::default()).require_grad();
    let gradient = x.grad(&snake(x.clone(), 2.0).backward()).unwrap().into_data();
    assert!((gradient.to_vec::<f32>().unwrap()[0] - (1.0 + 4f32.sin())).abs() < 1e-4);
}
