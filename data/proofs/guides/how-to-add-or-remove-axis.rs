//! burn: >=0.22

use burn::prelude::*;

pub fn after() {
    let device = Device::flex();
    let x = Tensor::<2>::ones([4, 5], &device);
    let batch = x.clone().unsqueeze::<3>(); // [1, 4, 5]
    let middle = x.unsqueeze_dim::<3>(1); // [4, 1, 5]
    let back = middle.clone().squeeze_dim::<2>(1); // [4, 5]
    // Check
    assert_eq!(batch.dims(), [1, 4, 5]);
    assert_eq!(middle.dims(), [4, 1, 5]);
    assert_eq!(back.dims(), [4, 5]);
}
