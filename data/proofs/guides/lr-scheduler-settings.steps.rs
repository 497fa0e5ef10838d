//! burn: >=0.22
//! solution: 3

use burn::lr_scheduler::cosine::CosineAnnealingLrSchedulerConfig;

pub fn before() {
    let (epochs, items, batch_size) = (10, 20_usize, 32);
    let steps = items / batch_size * epochs;
    let mut scheduler = CosineAnnealingLrSchedulerConfig::new(1e-3, steps).init().unwrap();
}

pub fn after() {
    let (epochs, items, batch_size) = (10, 20_usize, 32);
    let steps = items.div_ceil(batch_size) * epochs;
    let mut scheduler = CosineAnnealingLrSchedulerConfig::new(1e-3, steps).init().unwrap();
    // Check
    let rates: Vec<f64> = (0..steps).map(|_| scheduler.step().base()).collect();
    assert!((rates[5] - 5e-4).abs() < 1e-9);
}
