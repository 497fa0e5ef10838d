//! burn: >=0.22
//! solution: 2

use burn::lr_scheduler::LrSchedulerConfig;
use burn::lr_scheduler::sequential::SequentialLrSchedulerConfig;

pub fn before() {
    let phases = [0.1, 0.01, 0.001].map(LrSchedulerConfig::Constant).to_vec();
    let config = SequentialLrSchedulerConfig::new(phases, vec![2, 1]);
    let mut scheduler = config.init().unwrap();
}

pub fn after() {
    let phases = [0.1, 0.01, 0.001].map(LrSchedulerConfig::Constant).to_vec();
    let config = SequentialLrSchedulerConfig::new(phases, vec![2, 2 + 1]);
    let mut scheduler = config.init().unwrap();
    // Check
    let rates: Vec<f64> = (0..4).map(|_| scheduler.step().base()).collect();
    assert_eq!(rates, [0.1, 0.1, 0.01, 0.001]);
}
