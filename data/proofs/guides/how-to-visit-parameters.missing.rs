//! burn: >=0.22

use burn::module::{ModuleVisitor, Param};
use burn::nn::{Linear, LinearConfig};
use burn::prelude::*;

#[derive(Module, Debug)]
struct Model {
    linear: Linear,
}

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::flex();
    let model = Model { linear: LinearConfig::new(4, 2).init(&device) };
    let sizes: Vec<_> = model.parameters().map(|p| p.shape().num_elements()).collect();
}

pub fn after() {
    let device = Device::flex();
    let model = Model { linear: LinearConfig::new(4, 2).init(&device) };
    struct Sizes(Vec<usize>);
    impl ModuleVisitor for Sizes {
        fn visit_float<const D: usize>(&mut self, param: &Param<Tensor<D>>) {
            self.0.push(param.val().shape().num_elements());
        }
    }
    let mut sizes = Sizes(Vec::new());
    model.visit(&mut sizes);
    // Check
    assert_eq!(sizes.0, [8, 2]);
}
