//! burn: >=0.19, <0.22

use burn::lr_scheduler::LrScheduler;
use burn::lr_scheduler::cosine::CosineAnnealingLrSchedulerConfig;

pub fn after() {
    let (epochs, items, batch_size) = (10, 1000_usize, 32);
    let steps = epochs * items.div_ceil(batch_size);
    let mut scheduler = CosineAnnealingLrSchedulerConfig::new(1e-3, steps).init().unwrap();
    // Check
    let rates: Vec<f64> = (0..steps).map(|_| scheduler.step()).collect();
    assert!((rates[5 * 32] - 5e-4).abs() < 1e-5);
    assert!(rates[10 * 32 - 1] < 1e-6);
}
