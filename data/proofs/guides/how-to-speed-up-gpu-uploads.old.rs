//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    let device = Default::default();
    let items = vec![[1.0f32, 2.0], [3.0, 4.0], [5.0, 6.0]];
    let data = TensorData::new(items.concat(), [items.len(), 2]);
    let batch = Tensor::<B, 2>::from_data(data, &device);
    // Check
    assert_eq!(batch.into_data(), TensorData::from([[1.0f32, 2.0], [3.0, 4.0], [5.0, 6.0]]));
}
