//! burn: >=0.22

use burn::prelude::*;

pub fn after() {
    let device = Device::flex();
    let items = vec![[1.0f32, 2.0], [3.0, 4.0], [5.0, 6.0]];
    let data = TensorData::new(items.concat(), [items.len(), 2]);
    let batch = Tensor::<2>::from_data(data, &device);
    // Check
    assert_eq!(batch.into_data(), TensorData::from([[1.0f32, 2.0], [3.0, 4.0], [5.0, 6.0]]));
}
