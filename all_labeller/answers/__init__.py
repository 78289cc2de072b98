"""The journal, its events, and what they add up to."""
