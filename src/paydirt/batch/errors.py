"""What goes wrong with workers, as opposed to the function that they run."""


class BatchError(RuntimeError):
    """Workers could not be reached, or were lost. The message is written for the user."""
