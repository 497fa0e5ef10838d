//! burn: >=0.19, <0.22
//! solution: 2

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    use burn::nn::{Linear, LinearConfig};
    use burn::tensor::activation::relu;

    #[derive(Module, Debug)]
    struct Model<B: Backend> {
        hidden: Linear<B>,
        output: Linear<B>,
    }

    impl<B: Backend> Model<B> {
        fn forward(&self, x: Tensor<B, 2>) -> Tensor<B, 2> {
            self.output.forward(relu(self.hidden.forward(x)))
        }
    }

    let device = Default::default();
    let hidden = LinearConfig::new(784, 128).init(&device);
    let output = LinearConfig::new(128, 10).init(&device);
    let model = Model::<B> { hidden, output };
    let logits = model.forward(Tensor::zeros([4, 784], &device));
    // Check
    assert_eq!(logits.dims(), [4, 10]);
    assert_eq!(model.num_params(), 785 * 128 + 129 * 10);
}
