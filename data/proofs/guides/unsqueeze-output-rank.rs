//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let image = Tensor::<2>::ones([28, 28], &device);
    let batch = image.unsqueeze::<0>();
}

pub fn after() {
    let device = Device::flex();
    let image = Tensor::<2>::ones([28, 28], &device);
    let batch = image.unsqueeze_dim::<3>(0);
    // Check
    assert_eq!(batch.dims(), [1, 28, 28]);
}
