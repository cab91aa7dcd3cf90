# Stands in for each package that is not installed, and for the network. It runs inside tripwire.py.
import importlib.machinery
import io
import types
import urllib.request

JOB = "/var/tmp/.hookproof/job"
with open(JOB + "/reply") as reply_file:
    REPLY = reply_file.read().strip()


def record(name, use):
    with open(JOB + "/log", "a") as log:
        log.write(name + "\t" + use + "\n")


class Anything:
    """Takes any use. With no reply it is false and empty, and with one it is true and equal to that reply."""

    def __init__(self, package):
        self._package = package

    def __call__(self, *args, **kwargs):
        record(self._package, "read")
        return self

    def __getattr__(self, name):
        if name.startswith("__"):
            raise AttributeError(name)
        # It may stand in an `except` clause.
        return type(name, (Exception,), {}) if name.endswith(("Error", "Exception")) else self

    __getitem__ = __enter__ = __call__
    __exit__ = lambda self, *error: False
    __mro_entries__ = lambda self, bases: (object,)
    __bool__ = lambda self: bool(REPLY)
    __iter__ = lambda self: iter([REPLY] if REPLY else [])
    __len__ = lambda self: int(bool(REPLY))
    __eq__ = lambda self, other: str(other) == REPLY
    __hash__ = object.__hash__
    __str__ = lambda self: REPLY


class StandIns:
    packages = set()

    @classmethod
    def find_spec(cls, name, path=None, target=None):
        if EndOfPath.is_wanted(name, path):
            cls.packages.add(name)
            record("package:" + name, "found")
        if name.split(".")[0] in cls.packages:
            return importlib.machinery.ModuleSpec(name, cls, is_package=True)

    @staticmethod
    def create_module(spec):
        module = types.ModuleType(spec.name)
        module.__getattr__ = Anything("package:" + spec.name.split(".")[0]).__getattr__
        return module

    @staticmethod
    def exec_module(module):
        pass

    @staticmethod
    def get_code(name):
        """For `python -m`, where the package is the whole hook."""
        record("package:" + name.split(".")[0], "printed")
        return compile("", name, "exec")


class Response(io.BytesIO):
    status = code = 200
    getcode = lambda self: 200


def urlopen(*args, **kwargs):
    record("network:urlopen", "read")
    return Response(REPLY.encode())


sys.meta_path[sys.meta_path.index(EndOfPath)] = StandIns
urllib.request.urlopen = urlopen
