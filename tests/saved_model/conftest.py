from command import food, labelled, run, table, truthful  # noqa: F401
