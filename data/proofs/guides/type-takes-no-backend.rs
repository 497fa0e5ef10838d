//! burn: >=0.19

use burn::nn::{Dropout, DropoutConfig};

#[cfg(feature = "broken")]
pub fn before() {
    struct Model<B> {
        dropout: Dropout<B>,
    }
    let model = Model { dropout: DropoutConfig::new(0.2).init() };
}

pub fn after() {
    struct Model {
        dropout: Dropout,
    }
    let model = Model { dropout: DropoutConfig::new(0.2).init() };
    // Check
    assert_eq!(model.dropout.prob, 0.2);
}
