from pytest_bdd import scenarios

from tests.runs.steps.families import *

scenarios("../../features/orchestrator/families.feature")
