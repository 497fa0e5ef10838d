//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::nn::LinearConfig;
use burn::prelude::*;
use burn_store::{BurnpackStore, ModuleSnapshot};

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let trained = LinearConfig::new(4, 2).with_bias(false).init::<B>(&device);
    trained.save_into(&mut BurnpackStore::from_file("model.bpk")).unwrap();
    let config = LinearConfig::new(4, 2);
    let mut model = config.init::<B>(&device);
    model.load_from(&mut BurnpackStore::from_file("model.bpk")).unwrap();
}

pub fn after() {
    let device = Default::default();
    let trained = LinearConfig::new(4, 2).with_bias(false).init::<B>(&device);
    trained.save_into(&mut BurnpackStore::from_file("model.bpk")).unwrap();
    let config = LinearConfig::new(4, 2).with_bias(false);
    let mut model = config.init::<B>(&device);
    model.load_from(&mut BurnpackStore::from_file("model.bpk")).unwrap();
    // Check
    assert_eq!(model.weight.val().into_data(), trained.weight.val().into_data());
}
