mod errors;
mod help;
mod properties;
mod telling;
mod vectors;
