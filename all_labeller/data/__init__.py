"""The pool, its labels, the kinds of its fields, their values, and which row is which."""
