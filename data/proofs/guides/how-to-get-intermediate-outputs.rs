//! burn: >=0.22

use burn::nn::{Linear, LinearConfig};
use burn::prelude::*;

#[derive(Module, Debug)]
struct Model {
    hidden: Linear,
    head: Linear,
}

pub fn after() {
    use burn::tensor::activation::relu;

    impl Model {
        /// Stops before the last layer.
        fn features(&self, x: Tensor<2>) -> Tensor<2> {
            relu(self.hidden.forward(x))
        }

        fn forward(&self, x: Tensor<2>) -> Tensor<2> {
            self.head.forward(self.features(x))
        }
    }
    // Check
    let device = Device::flex();
    let hidden = LinearConfig::new(4, 8).init(&device);
    let model = Model { hidden, head: LinearConfig::new(8, 2).init(&device) };
    let x = Tensor::<2>::ones([3, 4], &device);
    assert_eq!(model.features(x.clone()).dims(), [3, 8]);
    assert_eq!(model.forward(x).dims(), [3, 2]);
}
