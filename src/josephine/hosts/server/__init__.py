"""The HTTP server and the page that it serves."""

USUAL_PORT = 8104
