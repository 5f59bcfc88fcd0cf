"""Calls the function in program.py on each board of boards.txt, and replies on standard error."""

import ast
import contextlib
import inspect
import os
import sys
import traceback
import types

PROGRAM = "program.py"
# What a script uses to talk to its user, or to end.
OUTSIDE = {"input", "raw_input", "stdin", "argv", "open", "exit", "quit", "_exit", "unittest", "fileinput"}
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)


def names_in(code: ast.AST, context: type) -> set:
    """The names and attributes that some code reads (ast.Load) or sets (ast.Store)."""
    nodes = [node for node in ast.walk(code) if isinstance(getattr(node, "ctx", None), context)]
    return {getattr(node, "id", None) or getattr(node, "attr", None) for node in nodes} - {None}


def defines(statement: ast.stmt, method: str) -> bool:
    has_it = any(getattr(node, "name", None) == method for node in ast.walk(statement))
    return isinstance(statement, DEFINITIONS) or has_it or method in names_in(statement, ast.Store)


def without_own_main(statements: list, method: str) -> list:
    """Drops the top-level statements that read input or try the function out, and those that need them.

    They could hang or end the program before any board is asked.
    """
    nodes = [node for statement in statements for node in ast.walk(statement)]
    definitions = [(node.name, names_in(node, ast.Load)) for node in nodes if isinstance(node, ast.FunctionDef)]
    functions = OUTSIDE | {method}
    known = 0
    while known < len(functions):
        known = len(functions)
        functions |= {name for name, read in definitions if read & functions}

    kept, lost_variables = [], set()
    for statement in statements:
        read, written = names_in(statement, ast.Load), names_in(statement, ast.Store)
        for node in ast.walk(statement):
            if isinstance(node, ast.comprehension):
                read -= names_in(node.target, ast.Store)
        calls = any(isinstance(node, (ast.Call, ast.For)) for node in ast.walk(statement))
        if not defines(statement, method) and (calls and read & functions or read & lost_variables):
            lost_variables |= written
        else:
            lost_variables -= written
            kept.append(statement)
    return kept


def load(method: str, owner: str):
    """Returns a function of a board. A class gets a new instance for each."""
    with open(PROGRAM, encoding="utf-8") as file:
        tree = ast.parse(file.read(), PROGRAM)
    tree.body = without_own_main(tree.body, method)
    module = sys.modules["program"] = types.ModuleType("program")
    module.__file__ = os.path.abspath(PROGRAM)
    # A main program that was not recognised may still ask for input, or exit.
    with contextlib.suppress(EOFError, SystemExit):
        exec(compile(tree, PROGRAM, "exec"), vars(module))

    classes = [item for item in vars(module).values() if inspect.isclass(item) and hasattr(item, method)]
    holder = next((item for item in classes if item.__name__ == owner), None)
    if holder is None and hasattr(module, method):
        return getattr(module, method)
    if not classes:
        raise NameError("there is no function " + method + " at the top level or in a class")
    holder = holder or classes[0]
    parameters = list(inspect.signature(getattr(holder, method)).parameters)
    if len(parameters) == 1 and parameters != ["self"]:
        return getattr(holder, method)
    return lambda board: getattr(holder(), method)(board)


def call(solve, rows: list):
    try:
        return solve(list(rows))
    except TypeError as error:
        # The statement passes a tuple, and a program may rely on that.
        if "unhashable" not in str(error) and "tuple" not in str(error):
            raise
        return solve(tuple(rows))


def describe(error: BaseException) -> str:
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == PROGRAM]
    text = type(error).__name__ + (": " + str(error) if str(error) else "")
    return " ".join(text.split()) + (" (line %d)" % lines[-1] if lines else "")


def main(game: str, method: str, owner: str) -> None:
    replies = os.fdopen(os.dup(2), "w", buffering=1, encoding="utf-8", errors="replace")
    os.dup2(1, 2)
    with open("boards.txt") as file:
        boards = [line.split() for line in file]
    try:
        solve = load(method, owner)
    except BaseException as error:
        replies.write(describe(error) + "\n")
        os._exit(1)

    replies.write("[driver start]\n")
    for number, (_, width, cells) in enumerate(boards, 1):
        rows = [cells[first : first + int(width)] for first in range(0, len(cells), int(width))]
        try:
            reply = "= " + str(call(solve, rows) if game == "ships" else solve(cells))
        except BaseException as error:
            reply = "! " + describe(error)
        replies.write("[driver %d %s]\n" % (number, reply[:1000]))


main(*sys.argv[1:])
