"""The judge of random arrays, and its statistical tests."""
