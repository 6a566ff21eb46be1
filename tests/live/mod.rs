mod games;
mod guards;
mod network;
