from pytest_bdd import scenarios

from tests.gate.project_steps import *
from tests.review.page_steps import *
from tests.review.project_steps import *

scenarios("../../features/review/page.feature")
