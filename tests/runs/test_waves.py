from pytest_bdd import scenarios

from tests.runs.steps.crashes import *
from tests.runs.steps.waves import *

scenarios("../../features/orchestrator/waves.feature")
