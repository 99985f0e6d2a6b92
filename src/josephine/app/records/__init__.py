"""What is worked out from past games."""
