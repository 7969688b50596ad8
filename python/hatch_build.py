"""Builds the Go library into the wheel, with the games that HOMEWARD_GAMES names."""

import json
import os
import shutil
import subprocess
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

HERE = Path(__file__).resolve().parent
CHECKOUT = HERE.parent.parent
LIBRARY = "libhomeward.bin"  # one name on every system: it is loaded by its path


def go(*args: str | Path, cwd: Path, workspace: Path | None = None) -> str:
    """Run the go command, and return its output."""
    env = {**os.environ, "CGO_ENABLED": "1", "GOFLAGS": "-buildvcs=false", "GOWORK": str(workspace or "off")}
    done = subprocess.run(["go", *args], cwd=cwd, env=env, capture_output=True, text=True, check=False)
    if done.returncode:
        raise SystemExit(f"homeward: go {args[0]} failed in {cwd}:\n{done.stderr}")
    return done.stdout.strip()


def own_games() -> list[Path]:
    """Return the folders of the user's Go packages."""
    folders = [Path(name) for name in os.environ.get("HOMEWARD_GAMES", "").split(os.pathsep) if name]
    for folder in folders:
        if not (folder.is_absolute() and folder.is_dir()):
            raise SystemExit(f"homeward: HOMEWARD_GAMES: {folder} is not the absolute path of a folder")
    return folders


def module_of(folder: Path) -> Path:
    """Return the root of the Go module that holds a folder."""
    file = Path(go("env", "GOMOD", cwd=folder))
    if not file.is_file():
        raise SystemExit(f"homeward: HOMEWARD_GAMES: {folder} is in no Go module; run go mod init there")
    return file.parent.resolve()


def build(scratch: Path) -> Path:
    """Build the library in a scratch folder, and write nothing elsewhere."""
    if not shutil.which("go"):
        raise SystemExit("homeward: the build needs Go and a C compiler, but go is not on the PATH")
    if not (CHECKOUT / "go.mod").is_file():
        raise SystemExit("homeward: install python from within a whole copy of the repository")
    folders = own_games()
    # A workspace builds the user's modules against this copy of Homeward.
    workspace = scratch / "go.work"
    modules = {CHECKOUT, *map(module_of, folders)}
    go("work", "init", *sorted(modules), cwd=scratch, workspace=workspace)
    packages = [go("list", cwd=folder.resolve(), workspace=workspace) for folder in folders]

    imports, overlay = scratch / "own.go", scratch / "overlay.json"
    imports.write_text("package variants\n" + "".join(f'import _ "{package}"\n' for package in packages))
    overlay.write_text(json.dumps({"Replace": {str(HERE / "internal/variants/own.go"): str(imports)}}))
    flags = ["-buildmode=c-shared", "-trimpath", f"-overlay={overlay}", f"-o={scratch / LIBRARY}"]
    go("build", *flags, "./internal/libhomeward", cwd=HERE, workspace=workspace)
    return scratch / LIBRARY


class GoHook(BuildHookInterface):  # type: ignore[type-arg]  # its parameters vary between releases
    """Adds the library to the wheel."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        """Build the library before the wheel is packed."""
        self._scratch = tempfile.TemporaryDirectory()
        library = build(Path(self._scratch.name).resolve())
        if version == "editable":
            shutil.move(library, HERE / "src/homeward" / LIBRARY)
        else:
            build_data["force_include"][str(library)] = f"homeward/{LIBRARY}"
        platform = sysconfig.get_platform().replace("-", "_").replace(".", "_")
        build_data.update(pure_python=False, tag=f"py3-none-{platform}")

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        """Remove the scratch folder."""
        self._scratch.cleanup()
