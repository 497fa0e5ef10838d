//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    let device = Default::default();
    let x = Tensor::<B, 2>::from_floats([[1.0, 3.0, 5.0]], &device);
    let deviation = x.clone().var(1).sqrt(); // [[2]], as torch.std gives
    let (variance, mean) = x.clone().var_mean(1); // [[4]] and [[3]]
    let biased = x.var_bias(1); // [[2.67]], as numpy.var gives
    // Check
    assert_eq!(deviation.dims(), [1, 1]);
    assert_eq!(deviation.into_scalar(), 2.0);
    assert_eq!((variance.into_scalar(), mean.into_scalar()), (4.0, 3.0));
    assert!((biased.into_scalar() - 8.0 / 3.0).abs() < 1e-5);
}
