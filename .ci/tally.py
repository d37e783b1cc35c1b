"""Counts single tests in Meson's logs, where a whole GoogleTest program is one test.

Usage: tally.py TESTLOG_JSON...
"""
import json
import re
import sys
from collections import Counter
from pathlib import Path

tally: Counter[str] = Counter()
for log in sys.argv[1:]:
    for line in Path(log).read_text().splitlines():
        test = json.loads(line)
        endings = re.findall(r"^\[ +(OK|FAILED|SKIPPED) +\] .* \(\d+ ms\)$", test["stdout"], re.MULTILINE)
        tally.update(endings or [{"OK": "OK", "SKIP": "SKIPPED"}.get(test["result"], "FAILED")])
print(f"{tally['OK']} passed, {tally['FAILED']} failed, {tally['SKIPPED']} skipped")
sys.exit(1 if tally["FAILED"] else 0)
