"""How alike two rows are: by the paper's recipe similarity, the user's own, or views of their fields."""
