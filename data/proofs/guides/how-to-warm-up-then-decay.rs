//! burn: >=0.22

pub fn after() {
    use burn::lr_scheduler::cosine::CosineAnnealingLrSchedulerConfig;
    use burn::lr_scheduler::linear::LinearLrSchedulerConfig;
    use burn::lr_scheduler::sequential::SequentialLrSchedulerConfig;

    let (peak, warmup_steps, total_steps) = (1e-3, 100, 2000);
    let warmup = LinearLrSchedulerConfig::new(peak / 100.0, peak, warmup_steps);
    let decay = CosineAnnealingLrSchedulerConfig::new(peak, total_steps - warmup_steps);
    let phases = vec![warmup.into(), decay.into()];
    let config = SequentialLrSchedulerConfig::new(phases, vec![warmup_steps]);
    let mut scheduler = config.init().unwrap();
    // Check
    let rates: Vec<f64> = (0..total_steps).map(|_| scheduler.step().base()).collect();
    assert!(rates[..=warmup_steps].is_sorted());
    assert!(rates[warmup_steps..].iter().rev().is_sorted());
    for (step, share) in [(0, 0.01), (50, 0.505), (100, 1.0), (1050, 0.5), (1999, 0.0)] {
        assert!((rates[step] / peak - share).abs() < 1e-3);
    }
}
