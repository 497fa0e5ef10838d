//! burn: >=0.22

use burn::nn::Fold4dConfig;
use burn::prelude::*;

pub fn before() {
    let device = Device::flex();
    let patches = Tensor::<3>::ones([1, 4, 4], &device);
    let fold = Fold4dConfig::new([4, 4], [2, 2]).init();
    let image = fold.forward(patches);
}

pub fn after() {
    let device = Device::flex();
    let patches = Tensor::<3>::ones([1, 4, 4], &device);
    let fold = Fold4dConfig::new([4, 4], [2, 2]).with_stride([2, 2]).init();
    let image = fold.forward(patches);
    // Check
    assert_eq!(image.dims(), [1, 1, 4, 4]);
    assert_eq!(image.sum().into_scalar::<f32>(), 16.0);
}
