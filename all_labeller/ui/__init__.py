"""What a question shows and what a key means, and the front ends that put it before a person."""
