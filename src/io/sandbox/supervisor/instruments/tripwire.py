# Python loads this at start-up. It changes no import: it only notes one, by the hook's own code, that found nothing.
import os
import sys


class EndOfPath:
    @staticmethod
    def is_wanted(name, path):
        if path is not None or name in getattr(sys, "stdlib_module_names", ()):
            return False
        frame = sys._getframe(2)
        while frame.f_back and "importlib" in frame.f_code.co_filename:
            frame = frame.f_back
        file = frame.f_code.co_filename
        # Libraries try optional imports all the time.
        return "runpy" in file or not (file.startswith("<frozen") or "/lib/python" in file)

    @classmethod
    def find_spec(cls, name, path=None, target=None):
        if cls.is_wanted(name, path):
            os.path.exists("/var/tmp/.hookproof/end-of-modules")


sys.meta_path.append(EndOfPath)

for extra in ("stand-in.py", "patient.py", "trace.py", "watch.py"):
    if os.path.exists("/var/tmp/.hookproof/job/" + extra):
        with open("/var/tmp/.hookproof/job/" + extra) as source:
            exec(source.read())
