//! burn: >=0.19

use burn::train::{LearnerSummary, metric::NumericEntry};

/// Writes one entry where the learner's logger puts it.
fn log(serialized: String) {
    std::fs::create_dir_all("artifacts/train/epoch-1").unwrap();
    std::fs::create_dir_all("artifacts/valid/epoch-1").unwrap();
    std::fs::write("artifacts/train/epoch-1/Latency.log", serialized).unwrap();
}

pub fn before() {
    let milliseconds = 2.5;
    let serialized = format!("{milliseconds} ms");
    log(serialized);
    let summary = LearnerSummary::new("artifacts", &["Latency"]).unwrap();
}

pub fn after() {
    let milliseconds = 2.5;
    let serialized = NumericEntry::Value(milliseconds).serialize();
    log(serialized);
    let summary = LearnerSummary::new("artifacts", &["Latency"]).unwrap();
    // Check
    assert_eq!(summary.metrics.train[0].entries[0].value, 2.5);
}
