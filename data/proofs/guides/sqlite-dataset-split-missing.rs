//! burn: >=0.19, <0.22

use burn::data::dataset::{Dataset, SqliteDataset, SqliteDatasetWriter};

pub fn before() {
    let mut writer = SqliteDatasetWriter::<u32>::new("items.db", false).unwrap();
    writer.write("validation", &7).unwrap();
    writer.set_completed().unwrap();
    let dataset = SqliteDataset::<u32>::from_db_file("items.db", "test").unwrap();
}

pub fn after() {
    let mut writer = SqliteDatasetWriter::<u32>::new("items.db", false).unwrap();
    writer.write("validation", &7).unwrap();
    writer.set_completed().unwrap();
    let dataset = SqliteDataset::<u32>::from_db_file("items.db", "validation").unwrap();
    // Check
    assert_eq!(dataset.get(0), Some(7));
}
