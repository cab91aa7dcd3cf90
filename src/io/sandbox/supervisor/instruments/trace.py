# Rewrites the project's Python as it loads, so that it logs the branches that it takes and what it compares.
def start_trace():
    import ast
    import builtins
    import importlib.machinery
    import os
    import re
    import sys

    log_file = os.open("/var/tmp/.hookproof/job/trace", os.O_WRONLY | os.O_APPEND | os.O_CREAT)
    logged = set()
    loaded = set()
    max_records = 5000
    max_members = 40
    on_text = {"startswith": "prefix", "endswith": "suffix", "find": "contains", "count": "contains"}
    on_regex = {"search": "", "findall": "", "finditer": "", "match": "^", "fullmatch": "^"}
    on_glob = {"fnmatch", "fnmatchcase"}
    on_path = {"exists", "isfile", "is_file", "isdir", "is_dir", "open", "read_text"}
    on_members = {"get", "index"}
    on_sets = {"intersection", "isdisjoint"}
    watched = {*on_text, *on_regex, *on_glob, *on_path, *on_members, *on_sets, "which", "is_relative_to", "relative_to"}

    def log(op, *args, depth=2):
        frame = sys._getframe(depth)
        while frame and frame.f_code.co_filename not in loaded:
            frame = frame.f_back
        if not frame:
            return
        file = frame.f_code.co_filename
        fields = ["" if file.startswith("<") else file, frame.f_lineno, op, *args]
        record = "\x1e" + "\x1f".join(str(field)[:4000] for field in fields)
        if record not in logged and len(logged) < max_records:
            logged.add(record)
            os.write(log_file, record.encode("utf-8", "replace"))

    def texts(value):
        if isinstance(value, (str, os.PathLike)):
            return [str(value)]
        if isinstance(value, (set, frozenset)):
            value = sorted(value, key=str)
        if isinstance(value, (list, tuple, dict)):
            return [each for each in value if isinstance(each, str)][:max_members]
        return []

    def log_pairs(op, subjects, patterns):
        for subject in texts(subjects) or [""]:
            for pattern in texts(patterns):
                log(op, subject, pattern)

    def at(number):
        os.write(log_file, f"\x1e\x1f0\x1fat\x1f{number}".encode())

    def branch(value):
        log("ran", bool(value))
        return value

    def equal(left, right):
        if isinstance(left, list) and isinstance(right, list):
            left, right = " ".join(texts(left)), " ".join(texts(right))
        log_pairs("equals", left, right)
        return left == right

    def within(left, right):
        if isinstance(right, str):
            log_pairs("contains", right, left)
        elif texts(left) and isinstance(right, (list, tuple, set, frozenset, dict)):
            log("member", left, *([left] if left in right else []), *(each for each in texts(right) if each != left))
        return left in right

    def overlap(left, right):
        if isinstance(left, (set, frozenset)) and isinstance(right, (set, frozenset)):
            log_overlap(left, right)
        return left & right

    def log_overlap(left, right):
        log("overlap", " ".join(texts(left)), *texts(right))
        log("overlap", " ".join(texts(right)), *texts(left))

    def log_call(name, owner, args):
        is_module = isinstance(owner, type(os)) or owner is None
        if name in on_text and isinstance(owner, str):
            log_pairs(on_text[name], owner, args[0])
        elif name in on_regex and (is_module or isinstance(owner, re.Pattern)):
            regex, subject = (re.compile(args[0], *args[2:]), args[1]) if is_module else (owner, args[0])
            flags = "".join(flag for flag in "imsx" if regex.flags & getattr(re, flag.upper()))
            log("regex", subject, f"^(?:{regex.pattern})" if on_regex[name] and "x" not in flags else regex.pattern, flags)
        elif name in on_glob:
            log("glob", *args)
        elif name in on_path:
            log("file", os.path.abspath(args[0] if is_module else owner))
        elif name == "which":
            log("program", args[0])
        elif name in on_sets:
            log_overlap(owner, args[0])
        elif name in on_members:
            for each in texts(args[0]):
                log("member", each, *texts(owner))
        elif isinstance(owner, os.PathLike):
            log("glob" if name == "match" else "prefix", owner, args[0])

    def call(name, function, *args, **keywords):
        try:
            flags = [keywords["flags"]] if "flags" in keywords else []
            log_call(name, getattr(function, "__self__", None), [*args, *flags])
        except Exception:
            pass
        return function(*args, **keywords)

    def calling(name, *args, keywords=()):
        return ast.Call(ast.Name("hookproof_" + name, ast.Load()), list(args), list(keywords))

    class Instrument(ast.NodeTransformer):
        def visit_If(self, node):
            self.generic_visit(node)
            node.test = ast.copy_location(calling("branch", node.test), node.test)
            return node

        visit_IfExp = visit_If

        def visit_Compare(self, node):
            self.generic_visit(node)
            op, left, right = type(node.ops[0]), node.left, node.comparators[0]
            name = {ast.Eq: "equal", ast.NotEq: "equal", ast.In: "within", ast.NotIn: "within"}.get(op)
            if len(node.ops) > 1 or not name:
                return node
            test = calling(name, left, right)
            return ast.copy_location(ast.UnaryOp(ast.Not(), test) if op in (ast.NotEq, ast.NotIn) else test, node)

        def visit_BinOp(self, node):
            self.generic_visit(node)
            return ast.copy_location(calling("overlap", node.left, node.right), node) if isinstance(node.op, ast.BitAnd) else node

        def visit_Call(self, node):
            self.generic_visit(node)
            name = getattr(node.func, "attr", None) or getattr(node.func, "id", None)
            if name not in watched:
                return node
            return ast.copy_location(calling("call", ast.Constant(name), node.func, *node.args, keywords=node.keywords), node)

    def instrumented(source, file):
        loaded.add(file)
        os.write(log_file, f"\x1e{'' if file.startswith('<') else file}\x1f1\x1fran".encode())
        tree = ast.fix_missing_locations(Instrument().visit(ast.parse(source, file)))
        return compile(tree, file, "exec", dont_inherit=True)

    def is_own(file):
        return file.startswith("/home/") and "/lib/python" not in file and "venv/" not in file

    plain_code = importlib.machinery.SourceFileLoader.get_code

    def get_code(loader, name):
        if not is_own(loader.path):
            return plain_code(loader, name)
        return instrumented(loader.get_data(loader.path), loader.path)

    def on_event(event, args):
        if event == "subprocess.Popen":
            log("start", *args[1])
        elif event == "os.system":
            log("start", "sh", "-c", os.fsdecode(args[0]))

    def source_of(file):
        if file == "<stdin>":
            return piped
        with open("/proc/self/cmdline" if file == "<string>" else file, "rb") as source:
            text = source.read()
        return text.split(b"\0")[-1 - len(sys.argv)] if file == "<string>" else text

    # Python compiles the main program itself, so that is replaced as it starts.
    def on_start(frame, event, argument):
        file = frame.f_code.co_filename
        if frame.f_globals.get("__name__") != "__main__":
            return
        sys.settrace(None)
        if file not in loaded and (file.startswith("<") or is_own(os.path.abspath(file))):
            exec(instrumented(source_of(file), file), frame.f_globals)
            raise SystemExit

    piped = None
    if getattr(sys, "argv", None) and sys.argv[0] in ("", "-"):
        piped = sys.stdin.buffer.read()
        copy = os.memfd_create("program")
        os.pwrite(copy, piped, 0)
        os.dup2(copy, 0)

    for function in (at, branch, equal, within, overlap, call):
        setattr(builtins, "hookproof_" + function.__name__, function)
    importlib.machinery.SourceFileLoader.get_code = get_code
    sys.addaudithook(on_event)
    sys.settrace(on_start)


start_trace()
