//! burn: >=0.22

use burn::nn::LinearConfig;
use burn::prelude::*;
use burn::store::BurnpackStore;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::flex();
    let trained = LinearConfig::new(4, 2).init(&device);
    let mut store = BurnpackStore::from_file("model.bpk");
    trained.save_into(&mut store).unwrap();
}

pub fn after() {
    let device = Device::flex();
    let trained = LinearConfig::new(4, 2).init(&device);
    let mut store = BurnpackStore::from_file("model.bpk");
    use burn::store::ModuleSnapshot;
    trained.save_into(&mut store).unwrap();
    // Check
    let model = LinearConfig::new(4, 2).init(&device).load_file("model.bpk");
    assert_eq!(model.weight.val().into_data(), trained.weight.val().into_data());
}
