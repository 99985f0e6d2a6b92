"""Why the site could not be built."""


class SiteError(Exception):
    """The site cannot be built. The message says why, and what to do about it."""
