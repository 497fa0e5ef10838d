//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::nn::LinearConfig;
use burn::prelude::*;
use burn_store::{BurnpackStore, ModuleSnapshot};

type B = NdArray;

/// Swaps the weight's start and end in the index, where CBOR holds them as `[0, 32]`.
fn copy_with_damage(from: &str, to: &str) {
    let mut bytes = std::fs::read(from).unwrap();
    let range = bytes.windows(4).position(|each| each == [0x82, 0, 0x18, 32]).unwrap();
    bytes[range..range + 4].copy_from_slice(&[0x82, 0x18, 32, 0]);
    std::fs::write(to, bytes).unwrap();
}

pub fn before() {
    let device = Default::default();
    let trained = LinearConfig::new(4, 2).with_bias(false).init::<B>(&device);
    trained.save_into(&mut BurnpackStore::from_file("original.bpk")).unwrap();
    copy_with_damage("original.bpk", "model.bpk");
    let mut model = LinearConfig::new(4, 2).with_bias(false).init::<B>(&device);
    model.load_from(&mut BurnpackStore::from_file("model.bpk")).unwrap();
}

pub fn after() {
    let device = Default::default();
    let trained = LinearConfig::new(4, 2).with_bias(false).init::<B>(&device);
    trained.save_into(&mut BurnpackStore::from_file("original.bpk")).unwrap();
    copy_with_damage("original.bpk", "model.bpk");
    let mut model = LinearConfig::new(4, 2).with_bias(false).init::<B>(&device);
    std::fs::copy("original.bpk", "model.bpk").unwrap();
    model.load_from(&mut BurnpackStore::from_file("model.bpk")).unwrap();
    // Check
    assert_eq!(model.weight.val().into_data(), trained.weight.val().into_data());
}
