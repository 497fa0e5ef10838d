//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Default::default();
    use burn::tensor::Data;
    let x = Tensor::<B, 2>::from_data(Data::new(vec![1.0, 2.0], [1, 2]), &device);
}

pub fn after() {
    let device = Default::default();
    use burn::tensor::TensorData;
    let x = Tensor::<B, 2>::from_data(TensorData::new(vec![1.0, 2.0], [1, 2]), &device);
    // Check
    assert_eq!(x.dims(), [1, 2]);
}
