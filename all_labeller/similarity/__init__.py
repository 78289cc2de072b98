"""How alike two rows are: the paper's recipe similarity, the user's own, and views of text, lists and numbers."""
