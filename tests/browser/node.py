"""Asking the browser's modules in Node.js."""

import json
import subprocess
from pathlib import Path


def ask(question, cases):
    answer = subprocess.run(
        ["node", Path(__file__).with_name("ask_rules.js")],
        input=json.dumps({"question": question, "cases": cases}),
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    )
    return json.loads(answer.stdout)


def texts(items):
    return [str(item) for item in items]
