"""The parts of the `Finder`: its views, its phases, and what ranks the rows in each phase."""
