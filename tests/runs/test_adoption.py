from pytest_bdd import scenarios

from tests.runs.steps.adoption import *
from tests.runs.steps.install import *
from tests.runs.steps.report import *
from tests.runs.steps.sessions import *

scenarios("../../features/orchestrator/doctor.feature")
scenarios("../../features/orchestrator/migration.feature")
scenarios("../../features/orchestrator/report.feature")
