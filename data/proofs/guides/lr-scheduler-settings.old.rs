//! burn: >=0.19, <0.22

use burn::lr_scheduler::LrScheduler;
use burn::lr_scheduler::linear::LinearLrSchedulerConfig;
use burn::prelude::*;

pub fn before() {
    let config = LinearLrSchedulerConfig::new(0.0, 1e-3, 2);
    let mut scheduler = config.init().unwrap();
}

pub fn after() {
    let config = LinearLrSchedulerConfig::new(1e-8, 1e-3, 2);
    let mut scheduler = config.init().unwrap();
    // Check
    let rates: Vec<f64> = (0..3).map(|_| scheduler.step()).collect();
    assert!(rates[0] < rates[1]);
    assert_eq!(rates[2], 1e-3);
}
