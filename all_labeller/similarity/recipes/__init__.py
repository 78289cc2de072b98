"""The recipe similarity of the ALL paper, with its foods and WordNet."""
