//! burn: >=0.22

use burn::prelude::*;

pub fn after() {
    // On a GPU backend, fusion can merge these operations into one kernel.
    fn snake(x: Tensor<1>, alpha: f32) -> Tensor<1> {
        let wave = (x.clone() * alpha).sin();
        x + wave.clone() * wave / alpha
    }
    // Check
    let x = Tensor::<1>::from_data([1.0], &Device::flex().autodiff()).require_grad();
    let gradient = x.grad(&snake(x.clone(), 2.0).backward()).unwrap().into_data();
    assert!((gradient.to_vec::<f32>().unwrap()[0] - (1.0 + 4f32.sin())).abs() < 1e-4);
}
