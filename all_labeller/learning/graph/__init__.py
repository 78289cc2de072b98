"""The default learner: a Gaussian process over the pool's views and its neighbour graph."""
