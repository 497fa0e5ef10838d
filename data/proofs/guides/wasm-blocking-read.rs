//! burn: >=0.22

use burn::prelude::*;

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
    async fn scores(output: Tensor<1>) -> Vec<f32> {
        let data = output.into_data_async().await.unwrap();
        data.iter::<f32>().collect()
    }
    // Check
    let output = Tensor::<1>::from_data([1.0, 2.0], &Device::flex());
    assert_eq!(block_on(scores(output)), [1.0, 2.0]);
}
