//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::nn::{Linear, LinearConfig};
use burn::prelude::*;

type B = NdArray;

#[derive(Module, Debug)]
struct Model<B: Backend> {
    hidden: Linear<B>,
    head: Linear<B>,
}

pub fn after() {
    use burn::tensor::activation::relu;

    impl<B: Backend> Model<B> {
        /// Stops before the last layer.
        fn features(&self, x: Tensor<B, 2>) -> Tensor<B, 2> {
            relu(self.hidden.forward(x))
        }

        fn forward(&self, x: Tensor<B, 2>) -> Tensor<B, 2> {
            self.head.forward(self.features(x))
        }
    }
    // Check
    let device = Default::default();
    let hidden = LinearConfig::new(4, 8).init(&device);
    let model = Model::<B> { hidden, head: LinearConfig::new(8, 2).init(&device) };
    let x = Tensor::<B, 2>::ones([3, 4], &device);
    assert_eq!(model.features(x.clone()).dims(), [3, 8]);
    assert_eq!(model.forward(x).dims(), [3, 2]);
}
