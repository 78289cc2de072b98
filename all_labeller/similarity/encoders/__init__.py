"""Sentence models: finding them, running them, and keeping their vectors."""
