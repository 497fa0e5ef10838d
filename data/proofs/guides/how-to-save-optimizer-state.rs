//! burn: >=0.22

use burn::nn::{Linear, LinearConfig};
use burn::optim::GradientsParams;
use burn::prelude::*;

fn new_model(device: &Device) -> Linear {
    LinearConfig::new(2, 1).init(device)
}

fn train(mut model: Linear, optim: &mut burn::optim::ModuleOptimizer) -> Linear {
    for _ in 0..3 {
        let loss = model.weight.val().powi_scalar(2).sum();
        let grads = GradientsParams::from_grads(loss.backward(), &model);
        model = optim.step(0.1, model, grads);
    }
    model
}

pub fn after() {
    use burn::optim::AdamConfig;

    let device = Device::flex().autodiff();
    let mut optim = AdamConfig::new().init();
    let model = train(new_model(&device), &mut optim);
    model.clone().save_file("model.bpk").unwrap();
    optim.save("optimizer.bpk").unwrap();

    // To go on later, load both.
    let loaded = new_model(&device).load_file("model.bpk");
    let mut loaded_optim = AdamConfig::new().init().load("optimizer.bpk").unwrap();
    let resumed = train(loaded, &mut loaded_optim);
    // Check
    let uninterrupted = train(model, &mut optim);
    assert_eq!(resumed.weight.val().into_data(), uninterrupted.weight.val().into_data());
}
