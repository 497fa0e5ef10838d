//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

pub fn after() {
    fn total<B: Backend>(label: u8, device: &B::Device) -> f32 {
        let label = label.elem::<B::IntElem>();
        let labels = Tensor::<B, 1, Int>::from_data([label, label], device);
        labels.sum().into_scalar().elem::<f32>()
    }
    // Check
    assert_eq!(total::<NdArray<f32, i32>>(3, &Default::default()), 6.0);
    assert_eq!(total::<NdArray<f32, i64>>(3, &Default::default()), 6.0);
}
