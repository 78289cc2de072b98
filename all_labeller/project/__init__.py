"""A file with its journals, remembered options and outputs: what every front end opens."""
