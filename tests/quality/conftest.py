from labellers import journal, make, method, oracle, rows, stored  # noqa: F401
