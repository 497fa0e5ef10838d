//! burn: >=0.22
//! solution: 2

use burn::lr_scheduler::exponential::ExponentialLrSchedulerConfig;

pub fn before() {
    let config = ExponentialLrSchedulerConfig::new(1e-3, 99.9);
    let mut scheduler = config.init().unwrap();
}

pub fn after() {
    let config = ExponentialLrSchedulerConfig::new(1e-3, 0.999);
    let mut scheduler = config.init().unwrap();
    // Check
    let rates: Vec<f64> = (0..2).map(|_| scheduler.step().base()).collect();
    assert!((rates[1] / rates[0] - 0.999).abs() < 1e-9);
}
