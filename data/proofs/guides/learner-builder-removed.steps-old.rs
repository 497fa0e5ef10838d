//! burn: >=0.20, <0.22
//! solution: 2

use burn::backend::NdArray;
use burn::prelude::*;
use burn::train::RegressionOutput;

type B = NdArray;

#[cfg(feature = "broken")]
pub fn before() {
    struct Identity;
    use burn::train::ValidStep;
    impl ValidStep<Tensor<B, 2>, RegressionOutput<B>> for Identity {
        fn step(&self, batch: Tensor<B, 2>) -> RegressionOutput<B> {
            RegressionOutput::new(batch.clone().mean(), batch.clone(), batch)
        }
    }
}

pub fn after() {
    struct Identity;
    use burn::train::InferenceStep;
    impl InferenceStep for Identity {
        type Input = Tensor<B, 2>;
        type Output = RegressionOutput<B>;
        fn step(&self, batch: Tensor<B, 2>) -> RegressionOutput<B> {
            RegressionOutput::new(batch.clone().mean(), batch.clone(), batch)
        }
    }
    // Check
    assert_eq!(Identity.step(Tensor::ones([2, 1], &Default::default())).loss.into_scalar(), 1.0);
}
