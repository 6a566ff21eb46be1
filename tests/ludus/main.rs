mod games;
mod odds;
