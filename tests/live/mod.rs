mod games;
mod guards;
mod lives;
mod network;
