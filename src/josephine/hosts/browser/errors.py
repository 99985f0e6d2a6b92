"""Why the site could not be built."""


class SiteError(Exception):
    """The message says what is missing or in the way, and what to do about it."""
