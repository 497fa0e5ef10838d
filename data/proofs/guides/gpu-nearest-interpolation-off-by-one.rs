//! burn: >=0.19, <0.21

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    let device = Default::default();
    let x = Tensor::<B, 4>::from_data([[[[1.0, 2.0], [3.0, 4.0]]]], &device);
    let ([n, c, h, w], factor) = (x.dims(), 3);
    let repeated =
        x.clone().reshape([n, c, h, 1, w, 1]).repeat_dim(3, factor).repeat_dim(5, factor);
    let output = repeated.reshape([n, c, h * factor, w * factor]);
    // Check
    use burn::tensor::ops::{InterpolateMode, InterpolateOptions};
    let options = InterpolateOptions::new(InterpolateMode::Nearest);
    assert_eq!(
        output.into_data(),
        burn::tensor::module::interpolate(x, [6, 6], options).into_data()
    );
}
