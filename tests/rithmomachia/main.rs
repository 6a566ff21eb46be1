mod errors;
mod properties;
mod vectors;
