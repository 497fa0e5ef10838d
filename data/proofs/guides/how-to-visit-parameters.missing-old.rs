//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::module::{ModuleVisitor, Param};
use burn::nn::{Linear, LinearConfig};
use burn::prelude::*;

type B = NdArray;

#[derive(Module, Debug)]
struct Model<B: Backend> {
    linear: Linear<B>,
}

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let model = Model::<B> { linear: LinearConfig::new(4, 2).init(&device) };
    let sizes: Vec<_> = model.parameters().map(|p| p.shape().num_elements()).collect();
}

pub fn after() {
    let device = Default::default();
    let model = Model::<B> { linear: LinearConfig::new(4, 2).init(&device) };
    struct Sizes(Vec<usize>);
    impl<B: Backend> ModuleVisitor<B> for Sizes {
        fn visit_float<const D: usize>(&mut self, param: &Param<Tensor<B, D>>) {
            self.0.push(param.val().shape().num_elements());
        }
    }
    let mut sizes = Sizes(Vec::new());
    model.visit(&mut sizes);
    // Check
    assert_eq!(sizes.0, [8, 2]);
}
