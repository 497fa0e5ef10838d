//! burn: >=0.22

use burn::nn::{Initializer, Linear, LinearConfig};
use burn::prelude::*;

#[derive(Module, Debug)]
struct Model {
    encoder: Linear,
    head: Linear,
}

fn new_model() -> Model {
    let device = Device::flex().autodiff();
    let config = LinearConfig::new(1, 1).with_initializer(Initializer::Zeros);
    Model { encoder: config.init(&device), head: config.init(&device) }
}

/// Each weight's gradient is -1, so one step leaves it at its rate.
fn loss(model: &Model) -> Tensor<1> {
    -(model.encoder.weight.val() + model.head.weight.val()).sum()
}

pub fn after() {
    use burn::lr_scheduler::module_lr_scheduler::ModuleLrSchedulerConfig;
    use burn::module::ParamGroup;
    use burn::optim::{GradientsParams, SgdConfig};

    let mut model = new_model(); // with the fields `encoder` and `head`
    let mut optim = SgdConfig::new().init();
    let mut rates = ModuleLrSchedulerConfig::new(1e-3.into())
        .with_group(ParamGroup::from_predicate("encoder"), 1e-5)
        .init()
        .unwrap();

    let grads = GradientsParams::from_grads(loss(&model).backward(), &model);
    model = optim.step(rates.step(), model, grads); // for one rate, pass a number
    // Check
    assert_eq!(model.encoder.weight.val().into_scalar::<f32>(), 1e-5);
    assert_eq!(model.head.weight.val().into_scalar::<f32>(), 1e-3);
}
