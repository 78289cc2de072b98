from command import food, run, table, truthful  # noqa: F401
