from pytest_bdd import scenarios

from tests.runs.steps.hard_stops import *
from tests.runs.steps.install import *

scenarios("../../features/orchestrator/hard-stops.feature")
