"""The two front ends for a terminal: `screen` takes single keys, and `lines` reads one answer a line."""
