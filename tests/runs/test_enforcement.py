from pytest_bdd import scenarios

from tests.runs.steps.enforcement import *
from tests.runs.steps.install import *
from tests.runs.steps.sessions import *

scenarios("../../features/orchestrator/enforcement.feature")
