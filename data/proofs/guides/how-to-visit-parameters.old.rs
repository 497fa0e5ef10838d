//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    use burn::module::{ModuleVisitor, Param};
    use burn::nn::LinearConfig;

    struct Sizes(Vec<usize>);

    impl<B: Backend> ModuleVisitor<B> for Sizes {
        fn visit_float<const D: usize>(&mut self, param: &Param<Tensor<B, D>>) {
            self.0.push(param.val().shape().num_elements());
        }
    }

    let device = Default::default();
    let model = LinearConfig::new(4, 2).init::<B>(&device);
    let mut sizes = Sizes(Vec::new());
    model.visit(&mut sizes); // the weight's 8, then the bias's 2
    // Check
    assert_eq!(sizes.0, [8, 2]);
}
