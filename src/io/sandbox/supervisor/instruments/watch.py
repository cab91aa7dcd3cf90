# Notes each import of a watched package, wherever it is installed. It runs inside tripwire.py, and changes no import.
def watch_imports():
    import json
    import re

    with open("/var/tmp/.hookproof/job/watch.json") as listing:
        tripwires = dict(json.load(listing))

    def normalised(name):
        return re.sub(r"[-_.]+", "-", name).lower()

    def recorded_modules(record):
        with open(record, errors="replace") as lines:
            return {normalised(re.match(r"\w*", line).group()) for line in lines}

    # A module need not have its package's name.
    by_module = dict(tripwires)
    for folder in filter(os.path.isdir, sys.path):
        for entry in os.listdir(folder):
            record = os.path.join(folder, entry, "RECORD")
            tripwire = tripwires.get(normalised(entry.split("-")[0]), tripwires.get("*"))
            if tripwire and entry.endswith(".dist-info") and os.path.isfile(record):
                by_module.update(dict.fromkeys(recorded_modules(record), tripwire))

    class Watch:
        @staticmethod
        def find_spec(name, path=None, target=None):
            os.path.exists(by_module.get(normalised(name), ""))

    sys.meta_path.insert(0, Watch)


watch_imports()
