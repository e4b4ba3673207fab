"""Errors meant for people. Their messages give the fault and the remedy, and never quote text."""


class MaskproofError(Exception):
    """Stops a command with one message and no traceback."""


class SettingError(MaskproofError):
    """A setting is unknown, malformed, or at odds with another."""


class InputError(MaskproofError):
    """An input cannot be opened at all."""


class StorageError(MaskproofError):
    """A database of our own cannot be written, most often because its disk is full."""


class ModelError(MaskproofError):
    """A model cannot be found or loaded."""


class UnscorableError(MaskproofError):
    """One document cannot be judged. The run goes on and lists it as unscored.

    The message is shown in shareable output, so it holds nothing from the document.
    """


class TransientError(UnscorableError):
    """As `UnscorableError`, but the next run tries the document again."""
