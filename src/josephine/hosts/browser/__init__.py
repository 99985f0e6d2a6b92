"""The static site: the host that runs `App` under Pyodide, and the builder of its folder."""
