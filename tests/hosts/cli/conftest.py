import pytest
from click.testing import CliRunner

from josephine.hosts.cli.main import main


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs a command in a scratch folder. Anything that would be a traceback is raised."""
    monkeypatch.chdir(tmp_path)

    def invoke(*arguments, status=0, stdin=None):
        result = CliRunner().invoke(main, arguments, input=stdin, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result.stderr if status else result.stdout

    return invoke
