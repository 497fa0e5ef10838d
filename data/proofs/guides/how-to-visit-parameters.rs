//! burn: >=0.22

use burn::prelude::*;

pub fn after() {
    use burn::module::{ModuleVisitor, Param};
    use burn::nn::LinearConfig;

    struct Sizes(Vec<usize>);

    impl ModuleVisitor for Sizes {
        fn visit_float<const D: usize>(&mut self, param: &Param<Tensor<D>>) {
            self.0.push(param.val().shape().num_elements());
        }
    }

    let device = Device::flex();
    let model = LinearConfig::new(4, 2).init(&device);
    let mut sizes = Sizes(Vec::new());
    model.visit(&mut sizes); // the weight's 8, then the bias's 2
    // Check
    assert_eq!(sizes.0, [8, 2]);
}
