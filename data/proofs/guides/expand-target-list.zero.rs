//! burn: >=0.22
//! solution: 3

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let positions = Tensor::<1>::ones([3], &device);
    let batch = 0;
    let table = positions.expand([batch, -1]);
}

pub fn after() {
    let device = Device::flex();
    let positions = Tensor::<1>::ones([3], &device);
    let batch = 0;
    let table = (batch > 0).then(|| positions.expand([batch, -1]));
    // Check
    assert!(table.is_none());
}
