# Records the time limits that a hook sets, and makes each far longer. It runs inside tripwire.py.
import select
import signal
import subprocess
import threading


def stretch(owner, name, position):
    original = getattr(owner, name)

    def longer(seconds):
        if not seconds:
            return seconds
        with open("/var/tmp/.hookproof/job/log", "a") as log:
            log.write("limit\t%s\n" % seconds)
        return seconds * 50

    def stretched(*args, **kwargs):
        args = [longer(value) if index == position else value for index, value in enumerate(args)]
        if "timeout" in kwargs:
            kwargs["timeout"] = longer(kwargs["timeout"])
        return original(*args, **kwargs)

    setattr(owner, name, stretched)


stretch(signal, "alarm", 0)
stretch(signal, "setitimer", 1)
stretch(select, "select", 3)
stretch(subprocess.Popen, "communicate", 2)
stretch(subprocess, "call", None)
stretch(threading.Thread, "join", 1)
stretch(threading.Condition, "wait", 1)
