"""From the cases to a label for every row, and to the cases behind each label."""
