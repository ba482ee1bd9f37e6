"""The errors that a caller can mend. The CLI prints them without a traceback and exits with status 2."""


class OpcoverageError(Exception):
    """Bad input, bad data or an unusable environment. The message names the cause."""
