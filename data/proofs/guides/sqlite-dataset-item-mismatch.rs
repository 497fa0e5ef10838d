//! burn: >=0.19, <0.22

use burn::data::dataset::{Dataset, SqliteDataset};
use serde::Deserialize;

pub fn before() {
    #[derive(Clone, Debug, Deserialize)]
    struct Item {
        text: String,
        label: i64,
    }
    let item = SqliteDataset::<Item>::from_db_file("items.db", "train").unwrap().get(0).unwrap();
}

pub fn after() {
    #[derive(Clone, Debug, Deserialize)]
    struct Item {
        text: String,
        label: Option<i64>, // the column may be NULL
    }
    let item = SqliteDataset::<Item>::from_db_file("items.db", "train").unwrap().get(0).unwrap();
    // Check
    assert_eq!((item.text.as_str(), item.label), ("unlabelled", None));
}
