//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::nn::{Linear, LinearConfig};
use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    #[derive(Module, Debug)]
    struct Model<B: Backend> {
        linear: Linear<B>,
    }
    impl<B> Model<B> {
        fn forward(&self, x: Tensor<B, 2>) -> Tensor<B, 2> {
            self.linear.forward(x)
        }
    }
}

pub fn after() {
    #[derive(Module, Debug)]
    struct Model<B: Backend> {
        linear: Linear<B>,
    }
    impl<B: Backend> Model<B> {
        fn forward(&self, x: Tensor<B, 2>) -> Tensor<B, 2> {
            self.linear.forward(x)
        }
    }
    // Check
    let device = Default::default();
    let model = Model::<NdArray> { linear: LinearConfig::new(2, 3).init(&device) };
    assert_eq!(model.forward(Tensor::ones([1, 2], &device)).dims(), [1, 3]);
}
