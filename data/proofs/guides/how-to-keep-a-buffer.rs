//! burn: >=0.22

use burn::prelude::*;

pub fn after() {
    use burn::module::Param;

    #[derive(Module, Debug)]
    struct Normalize {
        mean: Param<Tensor<1>>,
    }

    let device = Device::flex().autodiff();
    let mean = Tensor::<1>::from_floats([0.5, 0.25], &device);
    let model = Normalize { mean: Param::from_tensor(mean).set_require_grad(false) };
    // Check
    assert!(!model.mean.val().is_require_grad());
    model.save_file("model.bpk").unwrap();
    let mean = Param::from_tensor(Tensor::<1>::zeros([2], &device)).set_require_grad(false);
    let loaded = Normalize { mean }.load_file("model.bpk");
    assert_eq!(loaded.mean.val().try_into_vec_as::<f32>().unwrap(), [0.5, 0.25]);
    assert!(!loaded.mean.val().is_require_grad());
}
