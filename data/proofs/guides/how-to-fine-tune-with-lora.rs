//! burn: >=0.22

use burn::optim::{GradientsParams, SgdConfig};
use burn::prelude::*;

pub fn after() {
    use burn::module::Lora;
    use burn::nn::LinearConfig;

    let device = Device::flex().autodiff();
    let pretrained = LinearConfig::new(16, 16).init(&device); // load your weights first
    let (rank, alpha) = (4, 8.0);
    let model = pretrained.apply_lora(Lora::new(rank, alpha));
    // Train `model` as usual. Afterwards, `model.valid().materialize()` merges the adapters.
    // Check
    let base = model.weight.base().into_data();
    let inputs = Tensor::<2>::ones([2, 16], &device);
    let loss = model.forward(inputs.clone()).sum();
    let grads = GradientsParams::from_grads(loss.backward(), &model);
    let model = SgdConfig::new().init().step(0.01, model, grads);
    assert_eq!(model.weight.base().into_data(), base);
    let merged = model.valid().materialize();
    assert_eq!(merged.num_params(), 17 * 16);
    assert!(merged.forward(inputs.inner()).sum().into_scalar::<f32>() < loss.into_scalar::<f32>());
}
