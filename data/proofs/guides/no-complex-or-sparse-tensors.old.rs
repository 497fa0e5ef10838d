//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    let device = Default::default();
    let (a_re, a_im) =
        (Tensor::<B, 1>::from_floats([1.0], &device), Tensor::from_floats([2.0], &device));
    let (b_re, b_im) =
        (Tensor::<B, 1>::from_floats([3.0], &device), Tensor::from_floats([4.0], &device));
    // (1 + 2i) * (3 + 4i)
    let real = a_re.clone() * b_re.clone() - a_im.clone() * b_im.clone();
    let imaginary = a_re * b_im + a_im * b_re;
    // Check
    assert_eq!((real.into_scalar(), imaginary.into_scalar()), (-5.0, 10.0));
}
