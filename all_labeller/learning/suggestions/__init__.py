"""Fallible labels from a column, a function or a language model. They are evidence, never answers."""
