//! Records and their files, tested through the public interface.

mod links;
mod playing;
mod saves;
mod support;
mod swap2;
mod variations;
