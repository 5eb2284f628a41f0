"""Finding the user's own git."""

import os
from pathlib import Path


def find_git() -> Path | None:
    """Windows, and `shutil.which` there, would look in the working folder first, which may be a stranger's."""
    for folder in map(Path, os.get_exec_path()):
        program = folder / ("git.exe" if os.name == "nt" else "git")
        if folder.is_absolute() and os.access(program, os.X_OK) and program.is_file():
            return program
    return None
