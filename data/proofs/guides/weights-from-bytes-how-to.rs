//! burn: >=0.22

use burn::nn::LinearConfig;
use burn::prelude::*;

pub fn after() {
    use burn::store::ModuleRecord;

    let device = Device::flex();
    let trained = LinearConfig::new(4, 2).init(&device);
    let bytes = trained.clone().into_record().into_bytes().unwrap();

    let record = ModuleRecord::from_bytes(bytes).unwrap();
    let model = LinearConfig::new(4, 2).init(&device).load_record(record);
    // Check
    assert_eq!(model.weight.val().into_data(), trained.weight.val().into_data());
}
