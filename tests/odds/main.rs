mod commands;
mod figures;
