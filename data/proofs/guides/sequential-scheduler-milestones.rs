//! burn: >=0.22

use burn::lr_scheduler::LrSchedulerConfig;
use burn::lr_scheduler::sequential::SequentialLrSchedulerConfig;
use burn::prelude::*;

pub fn before() {
    let phases = vec![LrSchedulerConfig::Constant(0.1), LrSchedulerConfig::Constant(0.01)];
    let config = SequentialLrSchedulerConfig::new(phases, vec![0, 2]);
    let mut scheduler = config.init().unwrap();
}

pub fn after() {
    let phases = vec![LrSchedulerConfig::Constant(0.1), LrSchedulerConfig::Constant(0.01)];
    let config = SequentialLrSchedulerConfig::new(phases, vec![2]);
    let mut scheduler = config.init().unwrap();
    // Check
    let rates: Vec<f64> = (0..3).map(|_| scheduler.step().base()).collect();
    assert_eq!(rates, [0.1, 0.1, 0.01]);
}
