//! burn: >=0.19, <0.22

use burn::data::dataset::{Dataset, SqliteDatasetStorage};

fn write(storage: &SqliteDatasetStorage) {
    let mut writer = storage.writer::<u32>(false).unwrap();
    writer.write("train", &7).unwrap();
    writer.set_completed().unwrap();
}

pub fn before() {
    let storage = SqliteDatasetStorage::from_file("items.db");
    for _run in 0..2 {
        write(&storage);
    }
}

pub fn after() {
    let storage = SqliteDatasetStorage::from_file("items.db");
    for _run in 0..2 {
        if storage.exists() {
            continue;
        }
        write(&storage);
    }
    // Check
    assert_eq!(storage.reader::<u32>("train").unwrap().get(0), Some(7));
}
