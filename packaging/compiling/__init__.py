"""This package compiles the bots' core during an install, with the system's C compiler or else Zig's."""
