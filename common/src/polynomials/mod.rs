//! Polynomials and power series under any modulus. Each is a slice of coefficients, the constant first.

mod division;
mod exact;
mod floats;
mod fourier;
mod many;
mod points;
mod product;
mod recurrence;
mod series;
mod shift;
mod three_primes;

pub use division::divide_polynomials;
pub use exact::convolve_i64;
pub use floats::convolve_f64;
pub use many::convolve_all;
pub use points::{evaluate, evaluate_at_all, interpolate};
pub use product::convolve;
pub use recurrence::{find_recurrence, kth_term};
pub use series::{series_exp, series_inverse, series_log, series_pow};
pub use shift::taylor_shift;
