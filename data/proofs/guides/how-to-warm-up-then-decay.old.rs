//! burn: >=0.19, <0.22
//! solution: 2

use burn::lr_scheduler::LrScheduler;

pub fn after() {
    use burn::lr_scheduler::composed::ComposedLrSchedulerConfig;
    use burn::lr_scheduler::cosine::CosineAnnealingLrSchedulerConfig;
    use burn::lr_scheduler::linear::LinearLrSchedulerConfig;

    let (peak, warmup_steps, total_steps) = (1e-3, 100, 2000);
    let warmup = LinearLrSchedulerConfig::new(0.01, 1.0, warmup_steps);
    let decay = CosineAnnealingLrSchedulerConfig::new(peak, total_steps);
    let config = ComposedLrSchedulerConfig::new().linear(warmup).cosine(decay);
    let mut scheduler = config.init().unwrap();
    // Check
    let rates: Vec<f64> = (0..total_steps).map(|_| scheduler.step()).collect();
    assert!(rates[..=warmup_steps].is_sorted());
    assert!(rates[warmup_steps..].iter().rev().is_sorted());
    for (step, share) in [(0, 0.01), (50, 0.504), (100, 0.994), (1000, 0.5), (1999, 0.0)] {
        assert!((rates[step] / peak - share).abs() < 1e-3);
    }
}
