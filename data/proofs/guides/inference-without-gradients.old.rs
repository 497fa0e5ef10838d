//! burn: >=0.19, <0.22

use burn::backend::{Autodiff, NdArray};
use burn::module::AutodiffModule;
use burn::nn::{Dropout, DropoutConfig, Initializer, Linear, LinearConfig};
use burn::prelude::*;

type B = Autodiff<NdArray>;

#[derive(Module, Debug)]
struct Model<B: Backend> {
    linear: Linear<B>,
    dropout: Dropout,
}

impl<B: Backend> Model<B> {
    fn new(device: &B::Device) -> Self {
        let linear = LinearConfig::new(1, 100).with_initializer(Initializer::Ones).init(device);
        Self { linear, dropout: DropoutConfig::new(0.5).init() }
    }

    fn forward(&self, x: Tensor<B, 2>) -> Tensor<B, 2> {
        self.dropout.forward(self.linear.forward(x))
    }
}

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let model = Model::<B>::new(&device);
    let input = Tensor::<B, 2>::ones([1, 1], &device);
    let output = model.eval().forward(input);
}

pub fn after() {
    let device = Default::default();
    let model = Model::<B>::new(&device);
    let input = Tensor::<B, 2>::ones([1, 1], &device);
    let output = model.valid().forward(input.inner());
    // Check
    assert_eq!(output.into_data().to_vec::<f32>().unwrap(), [2.0; 100]);
}
