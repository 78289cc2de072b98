"""What can go wrong. Each message names the cause in words that a user can act on."""


class LabellingError(Exception):
    """The base of every error that is the input's fault, not the program's."""


class FileError(LabellingError):
    """A file cannot be read or written."""


class JournalError(LabellingError):
    """The answers cannot be read or stored."""


class SimilarityError(LabellingError):
    """A similarity function or a model failed."""


class UsageError(LabellingError, ValueError):
    """An option, an answer or a call makes no sense."""
