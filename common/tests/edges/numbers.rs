//! Arithmetic whose answer only just fits.
