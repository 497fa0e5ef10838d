//! burn: >=0.22
//! solution: 2

use burn::prelude::*;
use burn::train::RegressionOutput;

#[cfg(feature = "broken")]
pub fn before() {
    struct Identity;
    use burn::train::ValidStep;
    impl ValidStep<Tensor<2>, RegressionOutput> for Identity {
        fn step(&self, batch: Tensor<2>) -> RegressionOutput {
            RegressionOutput::new(batch.clone().mean(), batch.clone(), batch)
        }
    }
}

pub fn after() {
    struct Identity;
    use burn::train::InferenceStep;
    impl InferenceStep for Identity {
        type Input = Tensor<2>;
        type Output = RegressionOutput;
        fn step(&self, batch: Tensor<2>) -> RegressionOutput {
            RegressionOutput::new(batch.clone().mean(), batch.clone(), batch)
        }
    }
    // Check
    assert_eq!(Identity.step(Tensor::ones([2, 1], &Device::flex())).loss.into_scalar::<f32>(), 1.0);
}
