//! burn: >=0.22

use burn::prelude::*;

pub fn after() {
    let device = Device::flex();
    let x = Tensor::<2>::ones([10, 3], &device);
    let (start, end) = (8, 12);
    let end = end.min(x.dims()[0]);
    let batch = x.slice([start..end]);
    // Check
    assert_eq!(batch.dims(), [end - start, 3]);
}
