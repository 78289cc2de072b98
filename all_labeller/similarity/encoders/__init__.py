"""Encoders turn items into vectors. This package finds their models, runs them and keeps their vectors."""
