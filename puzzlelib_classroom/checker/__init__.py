"""Testing a student's function or program, and explaining what is wrong with it.

Start with check.py. A check uses the other files in this order:

1. packing.py and inspection.py collect the function, and all that it needs.
2. function_runner.py runs it on one input at a time, in a worker (see worker/). Outside a browser
   the worker is another process: conversation.py talks to it, and processes.py guards it.
   For a whole program, program_runner.py takes the place of steps 1 and 2.
3. failure_search.py finds an input that fails, looks for a known mistake, and shrinks the input.
4. recording.py lists what each line did on that input. wrong_line/ uses this to look for the line
   that has the mistake.
5. report.py says what was found, in the words of results.py.

Two files are only for marking. confinement.py keeps a hand-in in its own folder, and
solver_guard.py notices one that calls our solvers.
"""
