"""Tressette and its family for the desktop. The public interface is the command line; the modules are internal."""

__version__ = "0.2.0"
APP_NAME = "tressette"
