//! burn: >=0.22
//! backend: wgpu

use burn::prelude::*;

pub fn after() {
    async fn start() -> Result<Tensor<1>, Box<dyn std::error::Error>> {
        let device = Device::wgpu_options().init_async().await?;
        Ok(Tensor::from_data([1.0, 2.0], &device)) // only now make tensors or load the model
    }
    // Check
    let tensor = cubecl::future::block_on(start()).unwrap();
    assert_eq!(tensor.into_data(), TensorData::from([1.0f32, 2.0]));
}
