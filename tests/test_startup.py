import subprocess
import sys

import pytest

from deckbuilder.cli import COMMANDS

# Lists what the command loads beyond the standard library, so that a new dependency is caught without being named.
PROBE = """
import sys
before = set(sys.modules)
from deckbuilder.cli import main
main(sys.argv[1:], standalone_mode=False)
print(*{name.partition(".")[0] for name in set(sys.modules) - before} - sys.stdlib_module_names, file=sys.stderr)
"""
LIGHT = {"deckbuilder", "click", "colorama"}


def start(*arguments):
    result = subprocess.run([sys.executable, "-c", PROBE, *arguments], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return result.stdout, set(result.stderr.split())


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help_loads_no_heavy_library(command):
    output, loaded = start(*command.split(), "--help")
    assert output.startswith("Usage:")
    assert loaded <= LIGHT


def test_the_probe_sees_the_libraries_of_real_work():
    assert "yaml" in start("validate")[1]
