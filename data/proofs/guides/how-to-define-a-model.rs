//! burn: >=0.22

use burn::prelude::*;

pub fn after() {
    use burn::nn::{Linear, LinearConfig};
    use burn::tensor::activation::relu;

    #[derive(Module, Debug)]
    struct Model {
        hidden: Linear,
        output: Linear,
    }

    impl Model {
        fn forward(&self, x: Tensor<2>) -> Tensor<2> {
            self.output.forward(relu(self.hidden.forward(x)))
        }
    }

    let device = Device::flex();
    let hidden = LinearConfig::new(784, 128).init(&device);
    let output = LinearConfig::new(128, 10).init(&device);
    let model = Model { hidden, output };
    let logits = model.forward(Tensor::zeros([4, 784], &device));
    // Check
    assert_eq!(logits.dims(), [4, 10]);
    assert_eq!(model.num_params(), 785 * 128 + 129 * 10);
}
