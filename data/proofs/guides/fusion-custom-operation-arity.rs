//! burn: >=0.22
//! backend: wgpu

use burn::backend::ir::{CustomOpIr, TensorId, TensorIr};
use burn::prelude::*;
use burn::tensor::DType;

fn tensor(id: u64) -> TensorIr {
    TensorIr::uninit(TensorId::new(id), Shape::new([2]), DType::F32)
}

pub fn before() {
    let desc = CustomOpIr::new("add_bias", &[tensor(0), tensor(1), tensor(2)], &[tensor(3)]);
    let ([lhs, rhs], [out]) = desc.as_fixed();
}

pub fn after() {
    let desc = CustomOpIr::new("add_bias", &[tensor(0), tensor(1), tensor(2)], &[tensor(3)]);
    let ([lhs, rhs, bias], [out]) = desc.as_fixed();
    // Check
    assert_eq!((bias.id, out.id), (TensorId::new(2), TensorId::new(3)));
}
