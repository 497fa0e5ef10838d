//! burn: >=0.19, <0.22
//! solution: 3

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let positions = Tensor::<B, 1>::ones([3], &device);
    let batch = 0;
    let table = positions.expand([batch, -1]);
}

pub fn after() {
    let device = Default::default();
    let positions = Tensor::<B, 1>::ones([3], &device);
    let batch = 0;
    let table = (batch > 0).then(|| positions.expand([batch, -1]));
    // Check
    assert!(table.is_none());
}
