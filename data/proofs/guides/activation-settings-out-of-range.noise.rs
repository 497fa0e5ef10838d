//! burn: >=0.20
//! solution: 4

use burn::nn::GaussianNoiseConfig;

pub fn before() {
    let noise = GaussianNoiseConfig::new(-0.5).init();
}

pub fn after() {
    let noise = GaussianNoiseConfig::new(0.5).init();
    // Check
    assert_eq!(noise.std, 0.5);
}
