# Gives a hook's own code Python as it is on Windows: `os.path` is `ntpath` and `Path` is a Windows path (Python's
# own), and C:\Users\dev leads to the sandbox's home folder. Installed libraries keep Linux.
import builtins
import importlib.machinery
import io
import ntpath
import os
import re
import sys
import types

# This file takes the place of the sandbox's own sitecustomize, which still has to run.
OTHER_FOLDERS = [folder for folder in sys.path if folder != os.path.dirname(__file__)]
FOLLOWING = importlib.machinery.PathFinder.find_spec("sitecustomize", OTHER_FOLDERS)
if FOLLOWING:
    FOLLOWING.loader.exec_module(types.ModuleType("sitecustomize"))


def to_windows(name):
    if isinstance(name, str) and name.startswith("/home/"):
        return "C:\\Users" + name[5:].replace("/", "\\")
    return name


def to_linux(name):
    text = os.fspath(name) if isinstance(name, os.PathLike) else name
    if not isinstance(text, str):
        return name
    # A library takes the path for a relative one, and may have put the working directory before it.
    drive = r"(?i)^(.*/)?c:(/users)?(?=/|$)"
    return re.sub(drive, lambda found: "/home" if found.group(2) else "", text.replace("\\", "/"))


class TakingWindowsPaths:
    """Not a function, which an older pathlib would bind as a method."""

    def __init__(self, function, count=1):
        self.function, self.count = function, count

    def __call__(self, *args, **options):
        return self.function(*map(to_linux, args[: self.count]), *args[self.count :], **options)


def view(module, **differences):
    class View(types.ModuleType):
        def __getattr__(self, name):
            return getattr(module, name)

        def __setattr__(self, name, value):
            setattr(module, name, value)

    result = View(module.__name__)
    vars(result).update(differences)
    return result


def abspath(name):
    return ntpath.normpath(ntpath.join(to_windows(os.getcwd()), to_windows(os.fspath(name))))


def from_windows_path(function):
    return lambda first, *rest: function(to_windows(first), *rest)


WINDOWS_PATH = view(
    ntpath,
    abspath=abspath,
    realpath=lambda name, **options: to_windows(os.path.realpath(to_linux(name), **options)),
    relpath=lambda name, start=".": ntpath.relpath(abspath(name), abspath(start)),
    **{name: from_windows_path(getattr(ntpath, name)) for name in ("dirname", "isabs", "join", "normcase", "normpath")},
)


def windows_pathlib(pathlib):
    def lifted(value):
        if isinstance(value, pathlib.PosixPath):
            return Path(str(value))
        return map(lifted, value) if isinstance(value, (types.GeneratorType, map)) else value

    class Path(pathlib.PureWindowsPath):
        def __new__(cls, *parts):
            return super().__new__(cls, *map(to_windows, parts))

        def __init__(self, *parts):
            super().__init__(*(map(to_windows, parts) if sys.version_info >= (3, 12) else ()))

        def __getattr__(self, name):
            if name.startswith("_"):
                raise AttributeError(name)
            method = getattr(pathlib.PosixPath(to_linux(self)), name)
            return lambda *args, **options: lifted(method(*args, **options))

        cwd = classmethod(lambda cls: cls(os.getcwd()))
        home = classmethod(lambda cls: cls(os.environ["HOME"]))

    return view(pathlib, Path=Path, WindowsPath=Path, PurePath=pathlib.PureWindowsPath)


def windows_fnmatch(fnmatch):
    def matches(name, pattern):
        return fnmatch.fnmatchcase(ntpath.normcase(name), ntpath.normcase(pattern))

    return view(fnmatch, fnmatch=matches, filter=lambda names, pattern: [n for n in names if matches(n, pattern)])


def windows_subprocess(subprocess):
    def convert(word):
        text = os.fspath(word) if isinstance(word, os.PathLike) else word
        absolute = r"(?i)(\bc:[\\/]|[\\/]home[\\/])[^\s\"']*"
        return re.sub(absolute, lambda found: to_linux(found.group()), text) if isinstance(text, str) else text

    def start(self, args, *rest, cwd=None, usual=subprocess.Popen.__init__, **options):
        words = list(map(convert, args)) if isinstance(args, (list, tuple)) else convert(args)
        usual(self, words, *rest, cwd=to_linux(cwd), **options)

    subprocess.Popen.__init__ = start
    return view(subprocess, CREATE_NO_WINDOW=0, CREATE_NEW_PROCESS_GROUP=0, DETACHED_PROCESS=0)


MAKE_VIEW = {
    "fnmatch": windows_fnmatch,
    "glob": lambda glob: view(glob, glob=TakingWindowsPaths(glob.glob), iglob=TakingWindowsPaths(glob.iglob)),
    "os": lambda _: view(os, path=WINDOWS_PATH, name="nt", sep="\\", altsep="/", getcwd=lambda: abspath(".")),
    "os.path": lambda _: WINDOWS_PATH,
    "pathlib": windows_pathlib,
    "platform": lambda platform: view(platform, system=lambda: "Windows"),
    "subprocess": windows_subprocess,
    "sys": lambda _: view(sys, platform="win32"),
}
VIEWS = {}


def is_hook_code(namespace):
    file = namespace.get("__file__")
    return not re.search(r"/lib(64)?/python", file) if file else namespace.get("__name__") == "__main__"


def import_for_windows(name, globals=None, locals=None, fromlist=(), level=0, usual=builtins.__import__):
    module = usual(name, globals, locals, fromlist, level)
    given = name if fromlist else name.partition(".")[0]
    if level or given not in MAKE_VIEW or not is_hook_code(globals or {}):
        return module
    if given not in VIEWS:
        VIEWS[given] = MAKE_VIEW[given](module)
    return VIEWS[given]


def find_in_windows_folder(folder, usual=sys.path_hooks[-1]):
    if to_linux(folder) == folder:
        raise ImportError(folder)
    return usual(to_linux(folder))


for each in "access chdir chmod listdir lstat makedirs mkdir open readlink remove rmdir scandir stat unlink utime".split():
    setattr(os, each, TakingWindowsPaths(getattr(os, each)))
os.rename, os.replace = TakingWindowsPaths(os.rename, 2), TakingWindowsPaths(os.replace, 2)
builtins.open = io.open = TakingWindowsPaths(io.open)
# The sandbox asks who imports a missing package, and looks past the frames of importlib.
import_for_windows.__code__ = import_for_windows.__code__.replace(co_filename="<importlib on Windows>")
builtins.__import__ = import_for_windows
sys.path_hooks.insert(0, find_in_windows_folder)
LOADER = importlib.machinery.SourceFileLoader
LOADER.get_data = lambda self, name, usual=LOADER.get_data: usual(self, to_linux(name))

# Git Bash converts a POSIX path in the environment of a native program (MSYS2's documentation, "Filesystem Paths").
if os.environ.get("CLAUDE_PROJECT_DIR", "").startswith("/home/"):
    os.environ["CLAUDE_PROJECT_DIR"] = to_windows(os.environ["CLAUDE_PROJECT_DIR"]).replace("\\", "/")
