//! burn: >=0.22

use burn::nn::LinearConfig;
use burn::prelude::*;
use burn::store::{BurnpackStore, ModuleSnapshot};

/// Overwrites the header's field for the size of the metadata.
fn copy_with_damage(from: &str, to: &str) {
    let mut bytes = std::fs::read(from).unwrap();
    bytes[6..10].fill(0xFF);
    std::fs::write(to, bytes).unwrap();
}

pub fn before() {
    let device = Device::flex();
    let trained = LinearConfig::new(4, 2).init(&device);
    trained.save_into(&mut BurnpackStore::from_file("original.bpk")).unwrap();
    copy_with_damage("original.bpk", "model.bpk");
    let mut model = LinearConfig::new(4, 2).init(&device);
    model.load_from(&mut BurnpackStore::from_file("model.bpk")).unwrap();
}

pub fn after() {
    let device = Device::flex();
    let trained = LinearConfig::new(4, 2).init(&device);
    trained.save_into(&mut BurnpackStore::from_file("original.bpk")).unwrap();
    copy_with_damage("original.bpk", "model.bpk");
    let mut model = LinearConfig::new(4, 2).init(&device);
    std::fs::copy("original.bpk", "model.bpk").unwrap();
    model.load_from(&mut BurnpackStore::from_file("model.bpk")).unwrap();
    // Check
    assert_eq!(model.weight.val().into_data(), trained.weight.val().into_data());
}
