"""A pytest plugin that prints each scenario and step as pytest-bdd starts it."""

import json
import os


def pytest_bdd_before_scenario(request, feature, scenario):
    name = next(name for name, held in feature.scenarios.items() if held.line_number == scenario.line_number)
    function = request.node.nodeid.partition("[")[0]
    print("\nWITNESS", json.dumps([os.path.relpath(feature.filename), name, function]))


def pytest_bdd_before_step(step_func):
    code = step_func.__code__
    print("\nSTEP", json.dumps([os.path.relpath(code.co_filename), code.co_firstlineno]))


def pytest_bdd_step_func_lookup_error():
    print("\nSTEP null")
