//! burn: >=0.22

use burn::nn::{Dropout, DropoutConfig, Initializer, Linear, LinearConfig};
use burn::prelude::*;

#[derive(Module, Debug)]
struct Model {
    linear: Linear,
    dropout: Dropout,
}

impl Model {
    fn new(device: &Device) -> Self {
        let linear = LinearConfig::new(1, 100).with_initializer(Initializer::Ones).init(device);
        Self { linear, dropout: DropoutConfig::new(0.5).init() }
    }

    fn forward(&self, x: Tensor<2>) -> Tensor<2> {
        self.dropout.forward(self.linear.forward(x))
    }
}

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::flex().autodiff();
    let model = Model::new(&device);
    let input = Tensor::<2>::ones([1, 1], &device);
    let output = model.eval().forward(input);
}

pub fn after() {
    let device = Device::flex().autodiff();
    let model = Model::new(&device);
    let input = Tensor::<2>::ones([1, 1], &device);
    let output = model.valid().forward(input.inner());
    // Check
    assert_eq!(output.try_into_vec_as::<f32>().unwrap(), [2.0; 100]);
}
