"""`python -m quality.planted.server NAME` serves the reference engine with one fault."""

import sys

from destiny_engine.protocol.lines import serve
from quality.planted.faults import faults
from quality.substitution import engine_with

if __name__ == "__main__":
    fault = faults()[sys.argv[1]]
    serve(engine_with({fault.path: fault.source()}), sys.stdin.buffer, sys.stdout.buffer)
