//! burn: >=0.22

use burn::module::{Param, ParamId};
use burn::prelude::*;
use burn::store::{BurnpackStore, ModuleSnapshot};

#[derive(Module, Debug)]
struct IntPositions {
    ids: Param<Tensor<1, Int>>,
}

#[derive(Module, Debug)]
struct FloatPositions {
    ids: Param<Tensor<1>>,
}

pub fn before() {
    let device = Device::flex();
    let ids = Param::initialized(ParamId::new(), Tensor::arange(0..3, &device));
    IntPositions { ids }.save_file("model.bpk").unwrap();
    let ids = Param::initialized(ParamId::new(), Tensor::zeros([3], &device));
    let mut model = FloatPositions { ids };
    model.load_from(&mut BurnpackStore::from_file("model.bpk")).unwrap();
}

pub fn after() {
    let device = Device::flex();
    let ids = Param::initialized(ParamId::new(), Tensor::arange(0..3, &device));
    IntPositions { ids }.save_file("model.bpk").unwrap();
    let ids = Param::initialized(ParamId::new(), Tensor::zeros([3], &device));
    let mut model = IntPositions { ids };
    model.load_from(&mut BurnpackStore::from_file("model.bpk")).unwrap();
    // Check
    assert_eq!(model.ids.val().sum().into_scalar::<i64>(), 3);
}
