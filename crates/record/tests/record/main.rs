//! Records and their files, tested through the public interface.

mod playing;
mod saves;
mod support;
