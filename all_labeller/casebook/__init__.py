"""What is known without a model: the rows, the labels that they came with, and what the journal adds."""
