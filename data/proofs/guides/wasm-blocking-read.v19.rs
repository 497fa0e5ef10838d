//! burn: ==0.19

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

fn block_on<T>(future: impl Future<Output = T>) -> T {
    let mut context = std::task::Context::from_waker(std::task::Waker::noop());
    let mut future = std::pin::pin!(future);
    loop {
        if let std::task::Poll::Ready(value) = future.as_mut().poll(&mut context) {
            return value;
        }
    }
}

pub fn after() {
    async fn scores<B: Backend>(output: Tensor<B, 1>) -> Vec<f32> {
        let data = output.into_data_async().await;
        data.iter::<f32>().collect()
    }
    // Check
    let output = Tensor::<B, 1>::from_data([1.0, 2.0], &Default::default());
    assert_eq!(block_on(scores(output)), [1.0, 2.0]);
}
