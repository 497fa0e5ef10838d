//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    let device = Default::default();
    // With the `image` crate, these are `image.to_rgb8().into_raw()`.
    let pixels: Vec<u8> = vec![255, 0, 0, 0, 255, 0];
    let (height, width) = (1, 2);

    let image = Tensor::<B, 3>::from_data(TensorData::new(pixels, [height, width, 3]), &device);
    let batch = image.permute([2, 0, 1]).unsqueeze::<4>() / 255.0; // [1, 3, height, width]
    // Check
    assert_eq!(batch.dims(), [1, 3, 1, 2]);
    assert_eq!(batch.into_data().to_vec::<f32>().unwrap(), [1.0, 0.0, 0.0, 1.0, 0.0, 0.0]);
}
