from tests.editing.editor_steps import *
from tests.editing.file_steps import *
from tests.editing.watch_steps import *
from tests.gate.output_steps import *
from tests.gate.project_steps import *
