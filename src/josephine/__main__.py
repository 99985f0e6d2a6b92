import contextlib

# Ctrl-C may come while the imports are still loading.
with contextlib.suppress(KeyboardInterrupt):
    from josephine.hosts.cli.main import main

    main(prog_name="josephine")
