"""Games in progress: the rules joined to the saves."""
