//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::nn::{Linear, LinearConfig};
use burn::prelude::*;
use burn_store::{ModuleSnapshot, SafetensorsStore};

type B = NdArray;

/// Stands for training. Weights are drawn on first use, so an earlier clone would draw its own.
fn train<M: Module<B>>(model: M) -> M {
    model.clone().load_record(model.into_record())
}

#[derive(Module, Debug)]
struct Wrapper<B: Backend> {
    model: Linear<B>,
}

pub fn before() {
    let device = Default::default();
    let trained = train(LinearConfig::new(4, 2).init::<B>(&device));
    let path = "model.safetensors";
    let wrapper = Wrapper { model: trained.clone() };
    wrapper.save_into(&mut SafetensorsStore::from_file(path)).unwrap();
    let mut model = LinearConfig::new(4, 2).init::<B>(&device);
    let mut store = SafetensorsStore::from_file(path);
    model.load_from(&mut store).unwrap();
}

pub fn after() {
    let device = Default::default();
    let trained = train(LinearConfig::new(4, 2).init::<B>(&device));
    let path = "model.safetensors";
    let wrapper = Wrapper { model: trained.clone() };
    wrapper.save_into(&mut SafetensorsStore::from_file(path)).unwrap();
    let mut model = LinearConfig::new(4, 2).init::<B>(&device);
    let mut store = SafetensorsStore::from_file(path).with_key_remapping(r"^model\.", "");
    model.load_from(&mut store).unwrap();
    // Check
    assert_eq!(model.weight.val().into_data(), trained.weight.val().into_data());
}
