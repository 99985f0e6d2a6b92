"""The programs that carry calls to and from `App`."""
