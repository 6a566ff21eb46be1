mod errors;
mod properties;
mod telling;
mod vectors;
