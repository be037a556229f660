mod clients;
mod formats;
mod images;
mod layers;
mod options;
mod packing;
mod palettes;
pub mod pictures;
mod unpacking;
