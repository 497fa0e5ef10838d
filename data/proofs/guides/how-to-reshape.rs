//! burn: >=0.22

use burn::prelude::*;

pub fn after() {
    let device = Device::flex();
    let x = Tensor::<4>::zeros([8, 1, 28, 28], &device);
    let rows = x.clone().reshape([-1, 784]); // [8, 784]

    let batch = x.dims()[0];
    let flat = x.reshape([batch as i32, -1]); // x.view(batch, -1)
    // Check
    assert_eq!(rows.dims(), [8, 784]);
    assert_eq!(flat.dims(), [8, 784]);
}
