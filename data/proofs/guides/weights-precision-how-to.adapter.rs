//! burn: >=0.21, <0.22
//! solution: 2

use burn::backend::NdArray;
use burn::nn::LinearConfig;
use burn::prelude::*;
use burn::tensor::DType;

type B = NdArray;

pub fn after() {
    use burn_store::{BurnpackStore, HalfPrecisionAdapter, ModuleSnapshot};

    let device = Default::default();
    let trained = LinearConfig::new(64, 64).init::<B>(&device);
    let store = BurnpackStore::from_file("model.bpk");
    trained.save_into(&mut store.with_to_adapter(HalfPrecisionAdapter::new())).unwrap();

    let mut model = LinearConfig::new(64, 64).init::<B>(&device);
    let store = BurnpackStore::from_file("model.bpk");
    model.load_from(&mut store.with_from_adapter(HalfPrecisionAdapter::new())).unwrap();
    // Check
    assert!(std::fs::metadata("model.bpk").unwrap().len() < 64 * 64 * 3);
    assert_eq!(model.weight.val().dtype(), DType::F32);
    let error = (model.weight.val() - trained.weight.val()).abs().max();
    assert!(error.into_scalar() < 0.001);
}
