"""Builds the Go library into the wheel, and packs its source into the sdist."""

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
MODULE = HERE / "go" if (HERE / "go/go.mod").is_file() else HERE.parent  # in an sdist, or in the repository
MAIN = MODULE / "bind/cmd/libhomeward"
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


def build(scratch: Path) -> dict[str, str]:
    """Build the library in a scratch folder. Return the licence files of the code in it, with names."""
    folders = own_games()
    # A workspace builds the user's modules against this copy of Homeward.
    workspace = scratch / "go.work"
    go("work", "init", *sorted({MODULE, *map(module_of, folders)}), cwd=scratch, workspace=workspace)
    packages = [go("list", cwd=folder.resolve(), workspace=workspace) for folder in folders]

    imports, overlay = scratch / "own.go", scratch / "overlay.json"
    imports.write_text("package main\n" + "".join(f'import _ "{package}"\n' for package in packages))
    overlay.write_text(json.dumps({"Replace": {str(MAIN / "own.go"): str(imports)}}))
    flags = ["-buildmode=c-shared", "-trimpath", f"-overlay={overlay}", f"-o={scratch / LIBRARY}"]
    go("build", *flags, cwd=MAIN, workspace=workspace)

    template = "{{with .Module}}{{.Path}} {{.Dir}}{{else}}go {{.Root}}{{end}}"
    listed = go("list", "-deps", f"-overlay={overlay}", "-f", template, cwd=MAIN, workspace=workspace)
    roots = dict(line.split(" ", 1) for line in listed.splitlines())
    return {
        str(file): f"licenses/{name}/{file.name}"
        for name, root in roots.items()
        if Path(root) != MODULE
        for file in Path(root).glob("LICEN[CS]E*")
        if file.is_file()
    }


def sources() -> dict[str, str]:
    """Return what it takes to build any package of the Go module on any system, with places in the sdist."""
    kinds = ["GoFiles", "CgoFiles", "HFiles", "SFiles", "EmbedFiles", "IgnoredGoFiles", "IgnoredOtherFiles"]
    template = "".join("{{range ." + kind + "}}{{$.Dir}}/{{.}}\n{{end}}" for kind in kinds)
    files = [Path(line) for line in go("list", "-f", template, "./...", cwd=MODULE).splitlines() if line]
    files += [MODULE / "go.mod", MODULE / "go.sum"]
    return {str(file): f"go/{file.relative_to(MODULE).as_posix()}" for file in files}


class GoHook(BuildHookInterface):  # type: ignore[type-arg]  # its parameters vary between releases
    """Adds the library to the wheel, or its source to the sdist."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        """Run before the files are packed."""
        if not shutil.which("go"):
            raise SystemExit("homeward: the build needs Go and a C compiler, but go is not on the PATH")
        if not MAIN.is_dir():
            raise SystemExit("homeward: build from an sdist, or from within a whole copy of the repository")
        self._scratch = tempfile.TemporaryDirectory()
        if self.target_name == "sdist":
            build_data["force_include"].update(sources())
            return
        scratch = Path(self._scratch.name).resolve()
        build_data["extra_metadata"].update(build(scratch))
        if version == "editable":
            shutil.move(scratch / LIBRARY, HERE / "src/homeward" / LIBRARY)
        else:
            build_data["force_include"][str(scratch / LIBRARY)] = f"homeward/{LIBRARY}"
        platform = sysconfig.get_platform().replace("-", "_").replace(".", "_")
        build_data.update(pure_python=False, tag=f"py3-none-{platform}")

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        """Remove the scratch folder."""
        self._scratch.cleanup()
