//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::nn::LinearConfig;
use burn::prelude::*;
use burn_store::{BurnpackStore, ModuleSnapshot};

type B = NdArray;

pub fn after() {
    let device = Default::default();
    let trained = LinearConfig::new(4, 2).init::<B>(&device);
    std::fs::create_dir_all("artifacts").unwrap();
    trained.save_into(&mut BurnpackStore::from_file("artifacts/model.bpk")).unwrap();
    // Check
    let mut model = LinearConfig::new(4, 2).init::<B>(&device);
    model.load_from(&mut BurnpackStore::from_file("artifacts/model.bpk")).unwrap();
    assert_eq!(model.weight.val().into_data(), trained.weight.val().into_data());
}
