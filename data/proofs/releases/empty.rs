//! Cargo builds only the dependencies. The prover compiles the proofs against them with rustc.
