//! burn: >=0.19, <0.22
//! solution: 7

use burn::lr_scheduler::exponential::ExponentialLrSchedulerConfig;

#[cfg(feature = "broken")]
pub fn before() {
    let mut scheduler = ExponentialLrSchedulerConfig::new(0.5, 0.5).init().unwrap();
    let rates = [scheduler.step(), scheduler.step()];
}

pub fn after() {
    use burn::lr_scheduler::LrScheduler;
    let mut scheduler = ExponentialLrSchedulerConfig::new(0.5, 0.5).init().unwrap();
    let rates = [scheduler.step(), scheduler.step()];
    // Check
    assert_eq!(rates, [0.5, 0.25]);
}
