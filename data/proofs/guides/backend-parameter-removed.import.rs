//! burn: >=0.22
//! solution: 2

use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    use burn::tensor::backend::AutodiffBackend;
    fn differentiate<B: AutodiffBackend>(x: Tensor<1>) -> Option<Tensor<1>> {
        x.grad(&x.clone().square().backward())
    }
}

pub fn after() {
    fn differentiate(x: Tensor<1>) -> Option<Tensor<1>> {
        x.grad(&x.clone().square().backward())
    }
    // Check
    let x = Tensor::<1>::from_floats([3.0], &Device::flex().autodiff()).require_grad();
    assert_eq!(differentiate(x).unwrap().into_scalar::<f32>(), 6.0);
}
