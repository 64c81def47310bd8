"""The plain data that operations answer as the image or the sync gave it.

Fronts take these names from here.
"""

from pharo_server.wire.messages.runs import Code, Frame, Session, Stop, Value
from st_sync.model.report import Drift, Problem, SyncReport

__all__ = ["Code", "Drift", "Frame", "Problem", "Session", "Stop", "SyncReport", "Value"]
