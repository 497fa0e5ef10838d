//! burn: >=0.19, <0.22

use burn::prelude::*;
use burn::record::DefaultRecorder;

pub fn after() {
    use burn::backend::{Autodiff, NdArray};
    use burn::module::Param;

    type B = Autodiff<NdArray>;
    #[derive(Module, Debug)]
    struct Normalize<B: Backend> {
        mean: Param<Tensor<B, 1>>,
    }

    let device = Default::default();
    let mean = Tensor::<B, 1>::from_floats([0.5, 0.25], &device);
    let model = Normalize { mean: Param::from_tensor(mean).set_require_grad(false) };
    // Check
    assert!(!model.mean.val().is_require_grad());
    model.save_file("model", &DefaultRecorder::new()).unwrap();
    let mean = Param::from_tensor(Tensor::<B, 1>::zeros([2], &device)).set_require_grad(false);
    let loaded = Normalize { mean }.load_file("model", &DefaultRecorder::new(), &device).unwrap();
    assert_eq!(loaded.mean.val().into_data().to_vec::<f32>().unwrap(), [0.5, 0.25]);
    assert!(!loaded.mean.val().is_require_grad());
}
