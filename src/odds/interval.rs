//! How far a share that was observed may be from the true one.

/// Wilson's 95 % interval for a share of so many trials.
pub fn wilson(share: f64, trials: f64) -> (f64, f64) {
    let slack = 1.96 * 1.96 / trials;
    let middle = share + slack / 2.0;
    let reach = (slack * (share * (1.0 - share) + slack / 4.0)).sqrt();
    (((middle - reach) / (1.0 + slack)).max(0.0), (middle + reach) / (1.0 + slack))
}
