//! burn: >=0.19, <0.22
//! solution: 2

use burn::backend::NdArray;
use burn::nn::LinearConfig;
use burn::prelude::*;
use burn_store::BurnpackStore;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    let trained = LinearConfig::new(4, 2).init::<B>(&device);
    let mut store = BurnpackStore::from_file("model.bpk");
    trained.save_into(&mut store).unwrap();
}

pub fn after() {
    let device = Default::default();
    let trained = LinearConfig::new(4, 2).init::<B>(&device);
    let mut store = BurnpackStore::from_file("model.bpk");
    use burn_store::ModuleSnapshot;
    trained.save_into(&mut store).unwrap();
    // Check
    let mut model = LinearConfig::new(4, 2).init::<B>(&device);
    model.load_from(&mut BurnpackStore::from_file("model.bpk")).unwrap();
    assert_eq!(model.weight.val().into_data(), trained.weight.val().into_data());
}
