//! burn: >=0.19, <0.22

use burn::backend::{Autodiff, NdArray};
use burn::prelude::*;

pub fn after() {
    use burn::nn::LinearConfig;
    use burn::nn::loss::{MseLoss, Reduction};
    use burn::optim::{AdamConfig, GradientsParams, Optimizer};

    type B = Autodiff<NdArray>;
    let device = Default::default();
    let mut model = LinearConfig::new(1, 1).init::<B>(&device);
    let mut optim = AdamConfig::new().init();
    let inputs = Tensor::<B, 2>::from_floats([[0.0], [1.0]], &device);
    let targets = Tensor::<B, 2>::from_floats([[1.0], [3.0]], &device);
    for _ in 0..200 {
        let output = model.forward(inputs.clone());
        let loss = MseLoss::new().forward(output, targets.clone(), Reduction::Mean);
        let grads = GradientsParams::from_grads(loss.backward(), &model);
        model = optim.step(0.1, model, grads);
    }
    // Check
    assert!((model.weight.val().into_scalar() - 2.0).abs() < 0.05);
}
