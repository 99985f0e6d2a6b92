from josephine.cli.main import main

main(prog_name="josephine")
