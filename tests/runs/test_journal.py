from pytest_bdd import scenarios

from tests.runs.steps.crashes import *
from tests.runs.steps.journal import *

scenarios("../../features/orchestrator/journal.feature")
