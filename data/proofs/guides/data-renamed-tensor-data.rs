//! burn: >=0.22

use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    let device = Device::flex();
    use burn::tensor::Data;
    let x = Tensor::<2>::from_data(Data::new(vec![1.0, 2.0], [1, 2]), &device);
}

pub fn after() {
    let device = Device::flex();
    use burn::tensor::TensorData;
    let x = Tensor::<2>::from_data(TensorData::new(vec![1.0, 2.0], [1, 2]), &device);
    // Check
    assert_eq!(x.dims(), [1, 2]);
}
