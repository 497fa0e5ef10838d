//! burn: >=0.22

use burn::prelude::*;

pub fn after() {
    use burn::tensor::activation::softmax;

    let device = Device::flex();
    let logits = Tensor::<2>::from_floats([[0.0, 2.0, 1.0], [3.0, 0.0, 1.0]], &device);
    let targets = Tensor::<1, Int>::from_ints([1, 2], &device);

    let probabilities = softmax(logits.clone(), 1);
    let classes = logits.argmax(1).flatten::<1>(0, 1); // [1, 0]
    let accuracy = classes.clone().equal(targets).float().mean(); // [0.5]
    let sampled = probabilities.clone().categorical(1); // one draw for each row
    // Check
    assert!((probabilities.sum().into_scalar::<f32>() - 2.0).abs() < 1e-5);
    assert_eq!(classes.try_into_vec_as::<i64>().unwrap(), [1, 0]);
    assert_eq!(accuracy.into_scalar::<f32>(), 0.5);
    assert_eq!(sampled.dims(), [2, 1]);
}
