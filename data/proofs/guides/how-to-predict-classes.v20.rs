//! burn: >=0.19, <0.21

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    use burn::tensor::activation::softmax;

    let device = Default::default();
    let logits = Tensor::<B, 2>::from_floats([[0.0, 2.0, 1.0], [3.0, 0.0, 1.0]], &device);
    let targets = Tensor::<B, 1, Int>::from_ints([1, 2], &device);

    let probabilities = softmax(logits.clone(), 1);
    let classes = logits.argmax(1).flatten::<1>(0, 1); // [1, 0]
    let accuracy = classes.clone().equal(targets).float().mean(); // [0.5]
    // Check
    assert!((probabilities.sum().into_scalar() - 2.0).abs() < 1e-5);
    assert_eq!(classes.into_data().to_vec::<i64>().unwrap(), [1, 0]);
    assert_eq!(accuracy.into_scalar(), 0.5);
}
