//! burn: >=0.19
//! solution: 2

use burn::prelude::*;

#[cfg(feature = "broken")]
pub fn before() {
    let data = TensorData::from([1.0, 2.0]);
    let values = data.value;
}

pub fn after() {
    let data = TensorData::from([1.0, 2.0]);
    let values = data.iter::<f32>().collect::<Vec<_>>();
    // Check
    assert_eq!(values, [1.0, 2.0]);
}
