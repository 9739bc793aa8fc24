from pytest_bdd import scenarios

from tests.runs.steps.install import *

scenarios("../../features/orchestrator/install.feature")
