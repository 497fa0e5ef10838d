//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    use burn::nn::PaddingConfig2d;
    use burn::nn::conv::Conv2dConfig;
    use burn::nn::pool::MaxPool2dConfig;

    let device = Default::default();
    let x = Tensor::<B, 4>::zeros([1, 3, 28, 28], &device);
    let config = Conv2dConfig::new([3, 8], [3, 3]);
    let shrunk = config.init(&device).forward(x.clone()); // [1, 8, 26, 26]
    let conv = config.with_padding(PaddingConfig2d::Same).init(&device);
    let same = conv.forward(x); // [1, 8, 28, 28]
    let halved = MaxPool2dConfig::new([2, 2]).init().forward(same.clone()); // [1, 8, 14, 14]
    // Check
    assert_eq!(shrunk.dims(), [1, 8, 26, 26]);
    assert_eq!(same.dims(), [1, 8, 28, 28]);
    assert_eq!(halved.dims(), [1, 8, 14, 14]);
}
