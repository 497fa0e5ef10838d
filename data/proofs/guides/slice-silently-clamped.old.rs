//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    let device = Default::default();
    let x = Tensor::<B, 2>::ones([10, 3], &device);
    let batch = x.clone().narrow(0, 4, 4); // exactly rows 4 to 7, or a panic
    // Check
    assert_eq!(batch.dims(), [4, 3]);
    assert_eq!(x.clone().slice([8..12]).dims(), [2, 3]);
    assert!(std::thread::spawn(move || x.narrow(0, 8, 4)).join().is_err());
}
