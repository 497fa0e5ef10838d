//! burn: >=0.19, <0.21

use burn::backend::NdArray;
use burn::prelude::*;
use burn::train::metric::vision::DiceInput;

type B = NdArray;

pub fn before() {
    let device = Default::default();
    let predicted = Tensor::<B, 4, Int>::zeros([1, 3, 8, 8], &device);
    let classes = Tensor::<B, 3, Int>::zeros([1, 8, 8], &device);
    let targets = classes.unsqueeze_dim::<4>(1);
    let input = DiceInput::new(predicted, targets.clone());
}

pub fn after() {
    let device = Default::default();
    let predicted = Tensor::<B, 4, Int>::zeros([1, 3, 8, 8], &device);
    let classes = Tensor::<B, 3, Int>::zeros([1, 8, 8], &device);
    let targets = classes.one_hot::<4>(3).permute([0, 3, 1, 2]);
    let input = DiceInput::new(predicted, targets.clone());
    // Check
    assert_eq!(targets.dims(), [1, 3, 8, 8]);
    assert_eq!(targets.narrow(1, 0, 1).sum().into_scalar(), 64);
}
