"""The page's API. A handler that does not await runs whole, so turns cannot interleave."""
